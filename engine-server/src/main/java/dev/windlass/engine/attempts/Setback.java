package dev.windlass.engine.attempts;

import dev.windlass.model.run.Failure;

/** Ends an attempt through no fault of its task, which is therefore worth another. */
final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final Failure.Reason reason;

    /** Whether the solver has saved its state, for the next attempt to go on from. */
    final boolean saved;

    Setback(Failure.Reason reason, String message, boolean saved) {
        super(message);
        this.reason = reason;
        this.saved = saved;
    }
}
