/** Surfaces and views as protobuf messages, for the gRPC stream and the worker's socket alike. */
@NullMarked
package dev.windlass.mesh.wire;

import org.jspecify.annotations.NullMarked;
