package dev.windlass.model.validation;

import dev.windlass.model.component.Parameter;
import dev.windlass.model.component.Port;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.Node;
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
 * @param problemsByNode under "" for the workflow's own
 * @param incoming the links into each input, in order
 */
public record Validation(
        Workflow workflow,
        List<Problem> problems,
        Map<String, List<Problem>> problemsByNode,
        Map<String, ResolvedNode> nodes,
        Map<PortRef, List<Link>> incoming,
        NodeGraph graph) {
    Validation with(List<Problem> found) {
        return new Validation(
                workflow,
                List.copyOf(found),
                found.stream().collect(Collectors.groupingBy(Problem::node)),
                nodes,
                incoming,
                graph);
    }

    public List<Problem> problemsOf(String node) {
        return problemsByNode.getOrDefault(node, List.of());
    }

    public Optional<Port> input(PortRef ref) {
        return Optional.ofNullable(nodes.get(ref.node())).flatMap(node -> node.input(ref.port()));
    }

    public Optional<Port> output(PortRef ref) {
        return Optional.ofNullable(nodes.get(ref.node())).flatMap(node -> node.output(ref.port()));
    }

    /** Every node's outputs, in the workflow's order. */
    public List<PortRef> outputs() {
        return nodes.values().stream()
                .flatMap(node -> node.outputs().stream().map(node::ref))
                .toList();
    }

    /** What a node is called on the screen. */
    public String title(Node node) {
        return node.label().isEmpty()
                ? Optional.ofNullable(nodes.get(node.id()))
                        .map(known -> known.component().title())
                        .orElse(node.component())
                : node.label();
    }

    /** Whether a node would do the same here as in another version of the workflow, given the same inputs. */
    public boolean sameWork(String id, Validation other) {
        return work(id).filter(work -> other.work(id).equals(Optional.of(work))).isPresent();
    }

    private Optional<List<?>> work(String id) {
        return Optional.ofNullable(nodes.get(id))
                .map(node -> List.of(
                        node.component().name(),
                        node.values(),
                        node.cores(),
                        node.outputs(),
                        node.inputs().stream()
                                .map(port -> List.of(port, linksInto(node.ref(port))))
                                .toList(),
                        node.component().recipe().exportsParameters() ? workflow.parameters() : Map.of()));
    }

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
