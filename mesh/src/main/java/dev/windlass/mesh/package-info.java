/** Surfaces and the ways to look at them, as plain values that need no VTK. */
@NullMarked
package dev.windlass.mesh;

import org.jspecify.annotations.NullMarked;
