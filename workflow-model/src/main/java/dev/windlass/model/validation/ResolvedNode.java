package dev.windlass.model.validation;

import dev.windlass.model.BadInputException;
import dev.windlass.model.component.Component;
import dev.windlass.model.component.Parameter;
import dev.windlass.model.component.Port;
import dev.windlass.model.component.Recipe;
import dev.windlass.model.formula.Formula;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.PortRef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A node of a known component, with its ports listed and its parameters worked out.
 *
 * @param values with defaults filled in and formulas evaluated; a parameter with a problem is left out
 */
public record ResolvedNode(
        Node node, Component component, List<Port> inputs, List<Port> outputs, Map<String, Value> values) {
    public Optional<Port> input(String name) {
        return inputs.stream().filter(port -> port.name().equals(name)).findFirst();
    }

    public Optional<Port> output(String name) {
        return outputs.stream().filter(port -> port.name().equals(name)).findFirst();
    }

    public PortRef ref(Port port) {
        return new PortRef(node.id(), port.name());
    }

    /** Whether a task's outcome has all of its outputs: cleaning may have taken some away. */
    public boolean isWhole(Outcome outcome) {
        return outcome.outputs().size() == outputs.size();
    }

    /** Whether an earlier run's outputs may stand in for its own. */
    public boolean isCacheable() {
        return node.cache().orElse(!component.recipe().readsAnything());
    }

    /** The cores that its task holds. */
    public int cores() {
        return component.recipe().isInstant() ? 0 : node.resources().cores().orElse(1);
    }

    /** Those of its component's commands that apply to it. */
    public List<Recipe.Command> commands() {
        Map<String, Value> known = Map.of("cores", Value.of(cores()));
        return component.recipe().commands().stream()
                .filter(command -> Formula.holds(command.when(), known))
                .toList();
    }

    /** The files and folders that it names, by parameter. */
    public Map<String, String> paths() {
        var paths = new LinkedHashMap<String, String>();
        for (Parameter parameter : component.parameters()) {
            if (parameter.type() == Parameter.Type.PATH
                    && values.get(parameter.name()) instanceof Value.Text(var path)
                    && !path.isEmpty()) {
                paths.put(parameter.name(), path);
            }
        }
        return paths;
    }

    /** What an output will have of a fact, such as its boundary names; empty if that is not known before the run. */
    public List<String> describe(String output, String fact) {
        try {
            return output(output).stream()
                    .flatMap(port -> port.describes().stream())
                    .filter(each -> each.name().equals(fact) && Formula.holds(each.when(), values))
                    .flatMap(each -> each.values().stream())
                    .toList();
        } catch (BadInputException parameterHasAProblem) {
            return List.of();
        }
    }
}
