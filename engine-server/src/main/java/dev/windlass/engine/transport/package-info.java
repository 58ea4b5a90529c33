/** Runs commands on a site and moves files there and back. */
@NullMarked
package dev.windlass.engine.transport;

import org.jspecify.annotations.NullMarked;
