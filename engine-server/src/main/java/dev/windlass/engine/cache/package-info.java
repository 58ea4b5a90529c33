/** Running only what changed: what a task's work consists of, finding it done before, and saying so in advance. */
@NullMarked
package dev.windlass.engine.cache;

import org.jspecify.annotations.NullMarked;
