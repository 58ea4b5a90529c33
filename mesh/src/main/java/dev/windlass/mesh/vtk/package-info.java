/** The mesh worker's own code, and the only package that touches VTK. It all runs on one thread. */
@NullMarked
package dev.windlass.mesh.vtk;

import org.jspecify.annotations.NullMarked;
