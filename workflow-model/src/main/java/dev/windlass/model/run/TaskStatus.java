package dev.windlass.model.run;

/**
 * The work of one node in one run, at one moment.
 *
 * @param attempt the latest, counted from 1; 0 before the first
 */
public record TaskStatus(
        String node,
        String component,
        int cores,
        TaskState state,
        int attempt,
        long started,
        long ended,
        Outcome outcome) {
    public static TaskStatus waiting(String node, String component, int cores) {
        return new TaskStatus(node, component, cores, TaskState.WAITING, 0, 0, 0, Outcome.NONE);
    }

    /** How long it took, or has taken by {@code now}. */
    public long elapsed(long now) {
        return started == 0 ? 0 : (ended == 0 ? now : ended) - started;
    }

    /** Whether it has started, or has taken over the log of a task that did. */
    public boolean hasLog() {
        return attempt > 0 || outcome.isCached();
    }

    /** Waiting again, for its next attempt. */
    public TaskStatus again() {
        return new TaskStatus(node, component, cores, TaskState.WAITING, attempt, 0, 0, Outcome.NONE);
    }

    public TaskStatus pending() {
        return new TaskStatus(node, component, cores, TaskState.PENDING, attempt, 0, 0, Outcome.NONE);
    }

    public TaskStatus running(long now) {
        return new TaskStatus(node, component, cores, TaskState.RUNNING, attempt + 1, now, 0, Outcome.NONE);
    }

    public TaskStatus end(TaskState end, long now, Outcome left) {
        return new TaskStatus(node, component, cores, end, attempt, started, now, left);
    }
}
