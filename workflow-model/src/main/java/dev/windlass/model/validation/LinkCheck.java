package dev.windlass.model.validation;

import dev.windlass.model.Wording;
import dev.windlass.model.component.Parameter;
import dev.windlass.model.component.Port;
import dev.windlass.model.files.RelativePath;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.PortRef;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Checks what joins the nodes: links, what flows along them, and results. */
final class LinkCheck {
    private final Validation found;
    private final Set<String> ids;
    private final List<Problem> problems;

    LinkCheck(Validation found, Set<String> ids, List<Problem> problems) {
        this.found = found;
        this.ids = ids;
        this.problems = problems;
    }

    void check() {
        var seen = new HashSet<Link>();
        for (Link link : found.workflow().links()) {
            String owner =
                    ids.contains(link.to().node()) || !ids.contains(link.from().node())
                            ? link.to().node()
                            : link.from().node();
            Consumer<String> fault = message ->
                    problems.add(Problem.of(ids.contains(owner) ? owner : "", "the link " + link + " " + message));
            Optional<Port> from = port(link.from(), false, fault);
            Optional<Port> to = port(link.to(), true, fault);
            if (from.isPresent()
                    && to.isPresent()
                    && !from.get().type().fits(to.get().type())) {
                fault.accept("brings a " + from.get().type().label() + " to an input that takes a "
                        + to.get().type().label());
            }
            if (!seen.add(link)) {
                fault.accept("is there twice");
            }
        }
        found.nodes().values().forEach(this::inputs);
        for (List<String> cycle : found.graph().cycles()) {
            problems.add(Problem.of(cycle.getFirst(), "the links form a cycle through " + Wording.list(cycle)));
        }
        found.workflow().results().forEach(this::result);
    }

    /** The port, if it is known. A node whose component is not installed has been reported, and may have any port. */
    private Optional<Port> port(PortRef ref, boolean input, Consumer<String> fault) {
        if (!ids.contains(ref.node())) {
            fault.accept("names a node \"" + ref.node() + "\" that does not exist. "
                    + Wording.alternatives(ref.node(), ids));
        }
        ResolvedNode node = found.nodes().get(ref.node());
        if (node == null) {
            return Optional.empty();
        }
        Optional<Port> port = input ? node.input(ref.port()) : node.output(ref.port());
        if (port.isEmpty()) {
            String kind = input ? "input" : "output";
            fault.accept((ref.port().isEmpty()
                            ? "must name an " + kind + " of \"" + ref.node() + "\", as NODE.PORT. "
                            : "names an " + kind + " \"" + ref.port() + "\" that \"" + ref.node()
                                    + "\" does not have. ")
                    + Wording.alternatives(
                            ref.port(),
                            (input ? node.inputs() : node.outputs())
                                    .stream().map(Port::name).toList()));
        }
        return port;
    }

    private void inputs(ResolvedNode node) {
        String id = node.node().id();
        for (Port port : node.inputs()) {
            int links = found.linksInto(node.ref(port)).size();
            if (links == 0) {
                problems.add(Problem.of(
                        id,
                        "the input \"" + port.name() + "\" needs a link from a "
                                + port.type().label()));
            } else if (links > 1 && !port.many()) {
                problems.add(Problem.of(id, "the input \"" + port.name() + "\" takes one link, and has " + links));
            }
        }
        for (Parameter table : node.component().parameters()) {
            if (node.values().get(table.name()) instanceof Value.Items(var rows)) {
                table.columns().stream()
                        .filter(column -> !column.among().isEmpty())
                        .forEach(column -> keys(id, table, column, rows));
            }
        }
    }

    /** A solver ignores a condition on a boundary that the mesh lacks, and solves another problem without a word. */
    private void keys(String id, Parameter table, Parameter column, List<Value> rows) {
        List<String> offered = found.offered(id, column);
        var seen = new HashSet<String>();
        for (Value row : rows) {
            if (row instanceof Value.Entries(var cells) && cells.get(column.name()) instanceof Value.Text(var key)) {
                String start = "\"" + table.name() + "\" names \"" + key + "\"";
                if (!seen.add(key)) {
                    problems.add(new Problem(id, table.name(), start + " twice"));
                } else if (!offered.isEmpty() && !offered.contains(key)) {
                    problems.add(new Problem(
                            id,
                            table.name(),
                            start + ", which the "
                                    + PortRef.parse(column.among()).node() + " does not have. "
                                    + Wording.alternatives(key, offered)));
                }
            }
        }
    }

    private void result(String name, PortRef from) {
        Consumer<String> fault =
                message -> problems.add(new Problem("", "results", "the result \"" + name + "\" " + message));
        if (!RelativePath.staysInside(name)) {
            fault.accept("must be a file name, or a path that stays inside the results' folder");
        }
        for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
            if (found.workflow().results().containsKey(name.substring(0, slash))) {
                fault.accept("would lie inside the result \"" + name.substring(0, slash) + "\"");
            }
        }
        port(from, false, fault);
    }
}
