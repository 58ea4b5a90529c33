package dev.windlass.model.site;

import dev.windlass.model.Wording;
import java.util.List;
import java.util.function.ToIntFunction;

/** What a site is doing at one moment. */
public record SiteLoad(List<Machine> nodes, List<Queued> queue) {

    /** One node of a cluster. Its state is in the scheduler's words. */
    public record Machine(
            String name,
            List<String> partitions,
            String state,
            int cpus,
            int busyCpus,
            int gpus,
            int busyGpus,
            long megabytes) {}

    /**
     * Anybody's job.
     *
     * @param where its nodes, or why it has none yet
     */
    public record Queued(
            String id, String user, String name, String partition, String state, int cpus, String time, String where) {}

    /** Such as "4 nodes, 3 of 32 CPUs busy, 2 jobs". */
    public String brief() {
        int gpus = sum(Machine::gpus);
        return Wording.count(nodes.size(), "node") + ", " + sum(Machine::busyCpus) + " of "
                + Wording.count(sum(Machine::cpus), "CPU") + " busy, "
                + (gpus == 0 ? "" : sum(Machine::busyGpus) + " of " + Wording.count(gpus, "GPU") + " busy, ")
                + Wording.count(queue.size(), "job");
    }

    private int sum(ToIntFunction<Machine> count) {
        return nodes.stream().mapToInt(count).sum();
    }
}
