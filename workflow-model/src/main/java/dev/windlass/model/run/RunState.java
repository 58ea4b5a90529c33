package dev.windlass.model.run;

import java.util.Locale;

/** Where a run stands. The journal stores these names. */
public enum RunState {
    RUNNING,
    CANCELLING,
    COMPLETED,
    FAILED,
    CANCELLED;

    public boolean hasEnded() {
        return this != RUNNING && this != CANCELLING;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
