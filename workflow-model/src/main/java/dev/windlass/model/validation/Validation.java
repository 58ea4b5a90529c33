package dev.windlass.model.validation;

import dev.windlass.model.component.Parameter;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.NodeGraph;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the validator found.
 *
 * @param nodes by id, in the workflow's order; without those whose component is unknown
 * @param incoming the links into each input, in order
 */
public record Validation(
        Workflow workflow,
        List<Problem> problems,
        Map<String, ResolvedNode> nodes,
        Map<PortRef, List<Link>> incoming,
        NodeGraph graph) {
    public List<Link> linksInto(PortRef input) {
        return incoming.getOrDefault(input, List.of());
    }

    /** The values that a column may take according to the node upstream; empty if they are not known. */
    public List<String> offered(String node, Parameter column) {
        PortRef fact = PortRef.parse(column.among());
        return linksInto(new PortRef(node, fact.node())).stream()
                .flatMap(link -> Optional.ofNullable(nodes.get(link.from().node())).stream()
                        .flatMap(upstream -> upstream.describe(link.from().port(), fact.port()).stream()))
                .toList();
    }

    /** Every path that the workflow names, as written. */
    public Set<String> paths() {
        return nodes.values().stream()
                .flatMap(node -> node.paths().values().stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
