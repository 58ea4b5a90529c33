/** The store of immutable content. */
@NullMarked
package dev.windlass.engine.artifacts;

import org.jspecify.annotations.NullMarked;
