package dev.windlass.engine.planning;

import static java.util.Objects.requireNonNull;

import dev.windlass.engine.journal.RunRecord;
import dev.windlass.engine.sites.OpenSite;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.component.Port;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A valid workflow with all that its tasks need.
 *
 * @param environment what its tasks start with
 * @param placements by node
 * @param sites those that its tasks run on
 */
public record Plan(
        RunRecord record,
        Validation validation,
        Map<String, String> environment,
        Map<String, Placement> placements,
        Set<OpenSite> sites) {
    public Workflow workflow() {
        return validation.workflow();
    }

    public ResolvedNode node(String id) {
        return requireNonNull(validation.nodes().get(id));
    }

    public Placement placement(String node) {
        return requireNonNull(placements.get(node));
    }

    /** One for each node, in the workflow's order. */
    public List<TaskStatus> tasks() {
        return validation.nodes().values().stream()
                .map(node -> TaskStatus.waiting(
                        node.node().id(),
                        node.component().name(),
                        node.cores(),
                        placement(node.node().id()).siteName()))
                .toList();
    }

    /** The outputs that only feed other nodes: they are no result, and no end of the workflow. */
    public Set<PortRef> intermediates() {
        Set<PortRef> linked =
                workflow().links().stream().map(Link::from).collect(Collectors.toCollection(HashSet::new));
        workflow().results().values().forEach(linked::remove);
        return linked;
    }

    /** The outputs of a node that only passes files on. */
    public Outcome passed(ResolvedNode node) {
        return Outcome.completed(
                "",
                "",
                node.outputs().stream()
                        .collect(Collectors.toMap(
                                Port::name,
                                port -> file(requireNonNull(node.paths().get(port.passes()))))));
    }

    /** What a task's folder starts with, by relative path, given the outcomes of the nodes upstream. */
    public Map<String, Artifact> inputs(ResolvedNode node, Function<String, Outcome> upstream) {
        var inputs = new LinkedHashMap<String, Artifact>();
        node.paths().forEach((parameter, path) -> inputs.put("in/" + parameter, file(path)));
        for (Port port : node.inputs()) {
            List<Link> links = validation.linksInto(node.ref(port));
            // Numbered to one width, so that a shell's * gives them in the order of the links.
            String entry = "/%0" + Integer.toString(links.size()).length() + "d-%s";
            for (int i = 0; i < links.size(); i++) {
                PortRef from = links.get(i).from();
                inputs.put(
                        port.many()
                                ? port.path()
                                        + String.format(
                                                Locale.ROOT,
                                                entry,
                                                i + 1,
                                                from.node().replaceAll("[^A-Za-z0-9_-]", "_"))
                                : port.path(),
                        requireNonNull(upstream.apply(from.node()).outputs().get(from.port())));
            }
        }
        return inputs;
    }

    private Artifact file(String path) {
        return requireNonNull(record.inputs().get(path));
    }
}
