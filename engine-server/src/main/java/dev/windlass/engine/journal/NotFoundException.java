package dev.windlass.engine.journal;

/** A call named something that does not exist, or that is not the caller's. */
public final class NotFoundException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NotFoundException(String message) {
        super(message);
    }
}
