package dev.windlass.engine.planning;

import static java.util.Objects.requireNonNull;

import dev.windlass.model.BadInputException;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.run.TaskState;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.NodeGraph;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An ended run that is to go on.
 *
 * @param left the run as it ended
 * @param plan with any corrected parameters
 * @param again the nodes whose tasks start over
 */
public record Resumption(RunStatus left, Plan plan, Set<String> again) {
    /** Keeps each completed task, unless the corrections concern it or one upstream. */
    static Resumption of(RunStatus left, Validation before, Plan now) {
        if (!before.workflow().shape().equals(now.workflow().shape())) {
            throw new BadInputException(
                    "Only parameters, resources and sites can be corrected when resuming. For other changes, start a new run.");
        }
        Map<String, Value> old = before.workflow().parameters();
        List<Pattern> changed = Stream.concat(old.keySet().stream(), now.workflow().parameters().keySet().stream())
                .filter(name -> !Objects.equals(
                        old.get(name), now.workflow().parameters().get(name)))
                .map(name -> Pattern.compile("\\b" + name + "\\b"))
                .toList();
        Map<String, TaskStatus> tasks = left.tasks().stream().collect(Collectors.toMap(TaskStatus::node, task -> task));
        var again = new HashSet<String>();
        NodeGraph graph = now.validation().graph();
        for (String id : graph.order()) {
            ResolvedNode node = now.node(id);
            TaskStatus task = requireNonNull(tasks.get(id));
            boolean whole = task.state() == TaskState.COMPLETED && node.isWhole(task.outcome());
            if (!whole
                    || !node.values()
                            .equals(requireNonNull(before.nodes().get(id)).values())
                    || mentions(node, changed)
                    || graph.parents(id).stream().anyMatch(again::contains)) {
                again.add(id);
            }
        }
        return new Resumption(left, now, again);
    }

    /** Every script gets every parameter, so to go by that would start them all over. */
    private static boolean mentions(ResolvedNode node, List<Pattern> names) {
        return node.component().recipe().exportsParameters()
                && node.values().values().stream()
                        .anyMatch(value -> names.stream()
                                .anyMatch(name -> name.matcher(value.plain()).find()));
    }
}
