package dev.windlass.engine.attempts;

import dev.windlass.model.run.Outcome;

/** How an attempt ended. */
public sealed interface Ending {
    /** It completed or, if the outcome has a failure, failed. */
    record Finished(Outcome outcome) implements Ending {}

    record Cancelled() implements Ending {}

    /** An earlier engine recorded it, but died before its commands started. */
    record NeverStarted() implements Ending {}
}
