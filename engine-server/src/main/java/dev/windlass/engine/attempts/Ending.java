package dev.windlass.engine.attempts;

import dev.windlass.model.run.Failure;
import dev.windlass.model.run.Outcome;

/** How an attempt ended. */
public sealed interface Ending {
    /** It completed or, if the outcome has a failure, failed. */
    record Finished(Outcome outcome, long time) implements Ending {}

    /**
     * It is worth another attempt; without one, the task has this failure.
     *
     * @param saved whether it stopped at a checkpoint
     */
    record Interrupted(Failure failure, boolean saved) implements Ending {}

    record Cancelled() implements Ending {}

    /** An earlier engine recorded it, but died before its commands started. */
    record NeverStarted() implements Ending {}
}
