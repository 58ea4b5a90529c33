/** The handle on a mesh worker: a process of its own, because a bad file can make VTK kill the JVM. */
@NullMarked
package dev.windlass.mesh.worker;

import org.jspecify.annotations.NullMarked;
