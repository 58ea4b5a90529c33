/** Files and folders as immutable values that are named by their content. */
@NullMarked
package dev.windlass.model.artifact;

import org.jspecify.annotations.NullMarked;
