package dev.windlass.engine.planning;

import static java.util.Objects.requireNonNull;

import dev.windlass.engine.journal.RunRecord;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.workflow.Workflow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A valid workflow with all that its tasks need.
 *
 * @param environment what its tasks start with
 */
public record Plan(RunRecord record, Validation validation, Map<String, String> environment) {
    public Workflow workflow() {
        return validation.workflow();
    }

    public ResolvedNode node(String id) {
        return requireNonNull(validation.nodes().get(id));
    }

    /** One for each node, in the workflow's order. */
    public List<TaskStatus> tasks() {
        return validation.nodes().values().stream()
                .map(node ->
                        TaskStatus.waiting(node.node().id(), node.component().name(), node.cores()))
                .toList();
    }

    /** The uploaded content of a node's path parameters. */
    public Map<String, Artifact> files(ResolvedNode node) {
        var files = new LinkedHashMap<String, Artifact>();
        node.paths()
                .forEach((parameter, path) ->
                        files.put(parameter, requireNonNull(record.inputs().get(path))));
        return files;
    }
}
