/** Reaches a site with JSch, as the user's SSH configuration says. */
@NullMarked
package dev.windlass.engine.transport.ssh;

import org.jspecify.annotations.NullMarked;
