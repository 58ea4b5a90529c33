/** The gRPC services: the engine's only door, and the only place where it uses protobuf types. */
@NullMarked
package dev.windlass.engine.rpc;

import org.jspecify.annotations.NullMarked;
