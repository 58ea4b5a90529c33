/** The panel on the right, about the selection or else the whole workflow. */
@NullMarked
package dev.windlass.client.desktop.details;

import org.jspecify.annotations.NullMarked;
