/** The engine's process: it wires the parts together, listens, and leaves when idle. */
@NullMarked
package dev.windlass.engine;

import org.jspecify.annotations.NullMarked;
