/** The SQLite record of every run. One thread writes; anybody reads what has been committed. */
@NullMarked
package dev.windlass.engine.journal;

import org.jspecify.annotations.NullMarked;
