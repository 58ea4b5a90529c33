/** One try at a task: a fresh folder, inputs and rendered files, the commands, the verdict, the outputs. */
@NullMarked
package dev.windlass.engine.attempts;

import org.jspecify.annotations.NullMarked;
