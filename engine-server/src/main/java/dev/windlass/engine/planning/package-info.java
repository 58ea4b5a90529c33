/** Turns a submitted workflow into a plan, or refuses it before anything runs. */
@NullMarked
package dev.windlass.engine.planning;

import org.jspecify.annotations.NullMarked;
