/** The entry point of the command line and the desktop. */
@NullMarked
package dev.windlass.client;

import org.jspecify.annotations.NullMarked;
