/** The command line: one class a command. Nothing here loads JavaFX. */
@NullMarked
package dev.windlass.client.cli;

import org.jspecify.annotations.NullMarked;
