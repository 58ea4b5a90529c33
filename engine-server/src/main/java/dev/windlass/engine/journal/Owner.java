package dev.windlass.engine.journal;

/** Whose a run or an artifact is. */
public record Owner(long id) {
    /** The user that a personal engine belongs to. */
    public static final Owner LOCAL = new Owner(1);
}
