package dev.windlass.engine.transport;

import java.io.IOException;

/** A site, or its scheduler, does not answer. That is waited for, and never counted as a failure. */
public final class UnreachableException extends IOException {
    private static final long serialVersionUID = 1L;

    /** Whether the site did answer, and the login failed: that needs the user. */
    public boolean isRefusal() {
        return getCause() instanceof Refusal;
    }

    /** A login that trying again would not mend. */
    public static final class Refusal extends IOException {
        private static final long serialVersionUID = 1L;

        public Refusal(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    public UnreachableException(String message) {
        super(message);
    }

    public UnreachableException(String message, Throwable cause) {
        super(message, cause);
    }
}
