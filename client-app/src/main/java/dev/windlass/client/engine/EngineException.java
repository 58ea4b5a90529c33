package dev.windlass.client.engine;

/** The engine could not be reached, or could not do what it was asked. The message is for the user. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EngineException(String message) {
        super(message);
    }

    EngineException(String message, Throwable cause) {
        super(message, cause);
    }
}
