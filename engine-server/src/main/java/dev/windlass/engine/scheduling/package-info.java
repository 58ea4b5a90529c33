/** The state machine of runs and tasks. One thread changes it, and records each intent before acting on it. */
@NullMarked
package dev.windlass.engine.scheduling;

import org.jspecify.annotations.NullMarked;
