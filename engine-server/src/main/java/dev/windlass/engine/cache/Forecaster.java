package dev.windlass.engine.cache;

import static java.util.Objects.requireNonNull;

import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.journal.Request;
import dev.windlass.engine.planning.Plan;
import dev.windlass.model.Wording;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.Prospect;
import dev.windlass.model.validation.ResolvedNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Says what a run would do, by the same keys that the run would use. It starts and records nothing. */
public final class Forecaster {
    private final Cache cache;
    private final JournalReader journal;

    public Forecaster(Cache cache, JournalReader journal) {
        this.cache = cache;
        this.journal = journal;
    }

    /** In the workflow's order. */
    public List<Prospect> forecast(Plan plan) {
        var known = new HashMap<String, Outcome>();
        var prospects = new HashMap<String, Prospect>();
        plan.validation().graph().order().forEach(id -> prospects.put(id, prospect(plan, plan.node(id), known)));
        return plan.workflow().nodes().stream()
                .map(node -> requireNonNull(prospects.get(node.id())))
                .toList();
    }

    /** Adds the node's outcome to {@code known} if it is there without running. */
    private Prospect prospect(Plan plan, ResolvedNode node, Map<String, Outcome> known) {
        String id = node.node().id();
        Request request = plan.record().request();
        if (node.component().recipe().isInstant()) {
            known.put(id, plan.passed(node));
            return new Prospect(id, Prospect.Kind.INPUT, "");
        }
        if (!request.useCache() || !node.isCacheable()) {
            return new Prospect(
                    id,
                    Prospect.Kind.RUNS,
                    !request.useCache()
                            ? "the cache is turned off"
                            : node.node().cache().isPresent()
                                    ? "it is marked not to be cached"
                                    : "a script can read anything, so it is cached only if it is marked so");
        }
        List<String> awaited = plan.validation().graph().parents(id).stream()
                .filter(parent -> !known.containsKey(parent))
                .toList();
        Work work = Work.of(
                plan,
                node,
                awaited.isEmpty() ? plan.inputs(node, parent -> requireNonNull(known.get(parent))) : Map.of());
        Optional<JournalReader.NumberedTask> done = awaited.isEmpty() ? cache.find(plan, node, work) : Optional.empty();
        if (done.isPresent()) {
            known.put(id, done.get().status().outcome());
            return new Prospect(id, Prospect.Kind.CACHED, "run " + done.get().maker() + " did the same work");
        }
        Optional<List<String>> changes = journal.lastWork(
                        request, plan.workflow().name(), id)
                .map(earlier -> work.changesSince(Work.parse(earlier), awaited.isEmpty()));
        if (changes.isEmpty()) {
            return new Prospect(id, Prospect.Kind.RUNS, "it has not completed before");
        }
        if (!changes.get().isEmpty()) {
            return new Prospect(id, Prospect.Kind.RUNS, String.join("; ", changes.get()));
        }
        return awaited.isEmpty()
                ? new Prospect(id, Prospect.Kind.RUNS, "its earlier outputs are not in the cache")
                : new Prospect(id, Prospect.Kind.DEPENDS, "it depends on what comes from " + Wording.list(awaited));
    }
}
