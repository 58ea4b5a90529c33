package dev.windlass.engine.batch;

/**
 * What a job asks for. A 0 or an empty text leaves it to the scheduler.
 *
 * @param minutes its wall time
 * @param limit the minutes that it will have, whether it asks for them or not; 0 if there is no limit
 */
public record Allocation(
        int cores, int nodes, long megabytesPerNode, int gpusPerNode, long minutes, long limit, String partition) {

    /** How long before its limit a job is warned, so that a solver can save its state. */
    public long warningSeconds() {
        return Math.clamp(limit * 6, 30, 600);
    }

    /** For how long a job takes on further tasks, so that each has most of the time that it asked for. */
    public long sharedSeconds() {
        return limit == 0 ? 3600 : Math.min(limit * 6, 3600);
    }
}
