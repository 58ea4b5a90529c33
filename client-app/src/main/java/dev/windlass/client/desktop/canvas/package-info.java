/** The canvas: cards, links, and one class for each gesture. */
@NullMarked
package dev.windlass.client.desktop.canvas;

import org.jspecify.annotations.NullMarked;
