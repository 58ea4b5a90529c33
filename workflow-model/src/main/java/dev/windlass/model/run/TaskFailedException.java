package dev.windlass.model.run;

/** Ends a task as failed. */
public final class TaskFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Failure.Reason reason;

    public TaskFailedException(Failure.Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public Failure.Reason reason() {
        return reason;
    }
}
