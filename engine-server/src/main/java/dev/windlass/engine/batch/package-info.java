/** What every site's scheduler can do, and what is asked of it. */
@NullMarked
package dev.windlass.engine.batch;

import org.jspecify.annotations.NullMarked;
