/** Finding the solvers that components need on this machine. */
@NullMarked
package dev.windlass.engine.software;

import org.jspecify.annotations.NullMarked;
