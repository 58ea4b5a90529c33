/** What all screens share: theme, icons, small building blocks, and work off the JavaFX thread. */
@NullMarked
package dev.windlass.client.desktop.look;

import org.jspecify.annotations.NullMarked;
