package dev.windlass.model.run;

/** One change in a run. */
public sealed interface RunEvent {
    /** 1, 2, 3, … within the run. */
    long sequence();

    long time();

    record TaskChanged(long sequence, long time, TaskStatus task) implements RunEvent {}

    record StateChanged(long sequence, long time, RunState state) implements RunEvent {}
}
