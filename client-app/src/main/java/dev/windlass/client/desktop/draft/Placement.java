package dev.windlass.client.desktop.draft;

import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.NodeGraph;
import dev.windlass.model.workflow.Position;
import dev.windlass.model.workflow.Workflow;
import java.util.HashMap;
import java.util.LinkedHashMap;

/** Gives a place to the nodes of a document that has none for them. */
final class Placement {
    private static final int COLUMN = 280;
    private static final int ROW = 200;

    private Placement() {}

    /** In columns by their distance from the start, below the nodes that have a place. */
    static Workflow ofUnplaced(Workflow workflow) {
        var graph = new NodeGraph(workflow);
        var depth = new HashMap<String, Integer>();
        int top = workflow.layout().values().stream()
                .mapToInt(at -> at.y() + ROW)
                .max()
                .orElse(0);
        var heights = new HashMap<Integer, Integer>();
        var layout = new LinkedHashMap<>(workflow.layout());
        for (String id : graph.cycles().isEmpty()
                ? graph.order()
                : workflow.nodes().stream().map(Node::id).toList()) {
            int column = graph.parents(id).stream()
                    .mapToInt(parent -> depth.getOrDefault(parent, -1) + 1)
                    .max()
                    .orElse(0);
            depth.put(id, column);
            // Every other column sits lower, so that a link past it is not hidden behind its cards.
            layout.computeIfAbsent(
                    id,
                    _ -> new Position(
                            column * COLUMN,
                            top + (column % 2) * ROW / 2 + (heights.merge(column, 1, Integer::sum) - 1) * ROW));
        }
        return workflow.withLayout(layout);
    }
}
