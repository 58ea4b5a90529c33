/** Where one user's engine keeps its state and listens, and how the installed programs start each other. */
@NullMarked
package dev.windlass.api.local;

import org.jspecify.annotations.NullMarked;
