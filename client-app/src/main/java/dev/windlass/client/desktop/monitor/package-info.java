/** The panels below the canvas: problems, runs, log and residuals. */
@NullMarked
package dev.windlass.client.desktop.monitor;

import org.jspecify.annotations.NullMarked;
