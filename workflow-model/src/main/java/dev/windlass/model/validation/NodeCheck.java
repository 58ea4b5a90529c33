package dev.windlass.model.validation;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Component;
import dev.windlass.model.component.Port;
import dev.windlass.model.formula.Formula;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.Resources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Checks what a node says by itself: its component, ports, parameters and resources. */
final class NodeCheck {
    private final Catalog catalog;
    private final InputFiles files;
    private final ParameterValues values;
    private final List<Problem> problems;

    NodeCheck(Catalog catalog, InputFiles files, Map<String, Value> variables, List<Problem> problems) {
        this.catalog = catalog;
        this.files = files;
        this.values = new ParameterValues(variables);
        this.problems = problems;
    }

    Optional<ResolvedNode> check(Node node) {
        Optional<Component> component = catalog.component(node.component());
        if (component.isEmpty()) {
            complain(
                    node,
                    "the component \"" + node.component() + "\" is not installed. "
                            + Wording.alternatives(node.component(), catalog.names()));
        }
        return component.map(known -> check(node, known));
    }

    private ResolvedNode check(Node node, Component component) {
        if (!component.declaresPorts()
                && !(node.inputs().isEmpty() && node.outputs().isEmpty())) {
            complain(node, "the ports of \"" + component.name() + "\" are fixed. Remove \"inputs\" and \"outputs\".");
        }
        int cores = node.resources().cores().orElse(1);
        if (cores < 1) {
            problems.add(new Problem(node.id(), "cores", "\"cores\" must be a whole number, at least 1"));
        } else if (cores > 1 && !component.recipe().parallel()) {
            problems.add(new Problem(
                    node.id(),
                    "cores",
                    "\"" + component.name() + "\" runs on one core, so \"cores\" cannot be " + cores));
        }
        checkResources(node);
        int before = problems.size();
        Map<String, Value> resolved = values.resolve(
                component.parameters(),
                node.parameters(),
                (name, message) -> problems.add(new Problem(node.id(), name, message)));
        if (problems.size() == before) {
            component.rules().stream()
                    .filter(rule -> !Formula.holds(rule.holds(), resolved))
                    .forEach(rule -> problems.add(new Problem(node.id(), "parameters", rule.message())));
        }
        var result = component.declaresPorts()
                ? new ResolvedNode(
                        node,
                        component,
                        declared(node, node.inputs(), true),
                        declared(node, node.outputs(), false),
                        resolved)
                : new ResolvedNode(node, component, component.inputs(), component.outputs(), resolved);
        result.paths()
                .forEach((name, path) -> files.fault(path)
                        .ifPresent(fault -> problems.add(new Problem(node.id(), name, "\"" + name + "\": " + fault))));
        return result;
    }

    private void checkResources(Node node) {
        Resources resources = node.resources();
        if (resources.gpus().orElse(0) < 0) {
            problems.add(new Problem(node.id(), "gpus", "\"gpus\" must be a whole number, at least 0"));
        }
        checkAmount(node, "memory", resources::megabytes);
        checkAmount(node, "time", resources::minutes);
    }

    private void checkAmount(Node node, String key, LongSupplier amount) {
        try {
            var _ = amount.getAsLong();
        } catch (BadInputException e) {
            problems.add(new Problem(node.id(), key, Wording.cause(e)));
        }
    }

    private List<Port> declared(Node node, List<String> declarations, boolean input) {
        String key = input ? "inputs" : "outputs";
        var ports = new LinkedHashMap<String, Port>();
        for (String declaration : declarations) {
            try {
                Port port = Port.declared(declaration, input);
                if (ports.putIfAbsent(port.name(), port) != null) {
                    problems.add(new Problem(node.id(), key, "two " + key + " are called \"" + port.name() + "\""));
                }
            } catch (BadInputException e) {
                problems.add(new Problem(node.id(), key, Wording.cause(e)));
            }
        }
        return List.copyOf(ports.values());
    }

    private void complain(Node node, String message) {
        problems.add(Problem.of(node.id(), message));
    }
}
