package dev.windlass.model.run;

import java.util.Locale;

/** Where a run stands. The journal stores these names. */
public enum RunState {
    /** Accepted, and held back until it is resumed. */
    NEW,
    RUNNING,
    SUSPENDED,
    CANCELLING,
    COMPLETED,
    FAILED,
    CANCELLED;

    public boolean hasEnded() {
        return this == COMPLETED || this == FAILED || this == CANCELLED;
    }

    public boolean canCancel() {
        return !hasEnded() && this != CANCELLING;
    }

    public boolean canResume() {
        return this == NEW || this == SUSPENDED || this == FAILED || this == CANCELLED;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
