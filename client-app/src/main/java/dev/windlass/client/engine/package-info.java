/** The way to the engine: starting it on demand, calling it, and the only protobuf types in the client. */
@NullMarked
package dev.windlass.client.engine;

import org.jspecify.annotations.NullMarked;
