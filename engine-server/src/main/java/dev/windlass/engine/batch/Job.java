package dev.windlass.engine.batch;

/**
 * A job as a scheduler lists it.
 *
 * @param nodes empty until it has started
 * @param reason why it waits, in the scheduler's words; may be empty
 */
public record Job(String id, String script, State state, String nodes, String reason) {

    public enum State {
        PENDING,
        HELD,
        /** It has its nodes, which are being made ready. */
        STARTING,
        /** Also any state that is not known: it may well be alive. */
        RUNNING,
        SUSPENDED,
        /** Its script has ended or is being ended; how, is not yet told. */
        ENDING,
        COMPLETED,
        FAILED,
        CANCELLED,
        TIME_LIMIT,
        /** Or it was preempted. */
        NODE_FAILURE,
        MEMORY,
        /** No longer listed. */
        GONE;

        public boolean hasEnded() {
            return compareTo(COMPLETED) >= 0;
        }

        /** Whether it has neither ended nor begun to. */
        public boolean isInService() {
            return !hasEnded() && this != ENDING;
        }

        public boolean isWaiting() {
            return this == PENDING || this == HELD;
        }

        /** Whether the scheduler ended it, rather than its script. */
        public boolean wasKilled() {
            return this == CANCELLED || this == TIME_LIMIT || this == NODE_FAILURE || this == MEMORY;
        }
    }
}
