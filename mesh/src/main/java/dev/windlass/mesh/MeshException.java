package dev.windlass.mesh;

/** A mesh could not be read or drawn. The message says why, for the user. */
public final class MeshException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MeshException(String message) {
        super(message);
    }

    public MeshException(String message, Throwable cause) {
        super(message, cause);
    }
}
