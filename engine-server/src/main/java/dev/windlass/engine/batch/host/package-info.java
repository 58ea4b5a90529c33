/** A host with no scheduler. */
@NullMarked
package dev.windlass.engine.batch.host;

import org.jspecify.annotations.NullMarked;
