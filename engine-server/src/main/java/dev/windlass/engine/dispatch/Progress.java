package dev.windlass.engine.dispatch;

import dev.windlass.model.run.TaskState;

/**
 * How far an attempt that has not ended has come.
 *
 * @param since when its commands started, if they have
 */
public record Progress(TaskState state, long since, String job, String note) {}
