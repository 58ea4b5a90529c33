package dev.windlass.engine.journal;

/**
 * A submission, as its client names it.
 *
 * @param id the same for a repeat of the same submission
 * @param origin where the workflow came from
 */
public record Request(Owner owner, String id, String origin, boolean useCache) {}
