/** Reading a task's log: line by line as it grows, for residuals, and for the verdict. */
@NullMarked
package dev.windlass.engine.logs;

import org.jspecify.annotations.NullMarked;
