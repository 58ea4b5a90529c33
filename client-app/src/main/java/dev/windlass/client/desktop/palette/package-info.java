/** The searchable list of components, from which they are dragged onto the canvas. */
@NullMarked
package dev.windlass.client.desktop.palette;

import org.jspecify.annotations.NullMarked;
