package dev.windlass.model.run;

import java.util.Locale;

/** Where a task stands. The journal stores these names. */
public enum TaskState {
    /** For a task upstream. */
    WAITING,
    /** Ready, and waiting for cores. */
    PENDING,
    RUNNING,
    COMPLETED,
    FAILED,
    CANCELLED,
    /** Never started, because a task upstream failed. */
    SKIPPED;

    public boolean hasEnded() {
        return this != WAITING && this != PENDING && this != RUNNING;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
