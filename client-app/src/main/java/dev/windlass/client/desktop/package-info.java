/** The desktop's window, which wires the feature packages below it together. */
@NullMarked
package dev.windlass.client.desktop;

import org.jspecify.annotations.NullMarked;
