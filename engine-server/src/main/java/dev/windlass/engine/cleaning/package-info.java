/** Freeing disk space, without touching what a live run or a kept result needs. */
@NullMarked
package dev.windlass.engine.cleaning;

import org.jspecify.annotations.NullMarked;
