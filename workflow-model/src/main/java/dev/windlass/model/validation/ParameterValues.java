package dev.windlass.model.validation;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.component.Parameter;
import dev.windlass.model.formula.Formula;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Works out the values of a node's parameters, or of the cells in a table's row, and says what is wrong with them. */
final class ParameterValues {
    private static final int MAX_ROWS = 10_000;

    private final Map<String, Value> variables;

    /** Takes the workflow's parameters, which formulas may use. */
    ParameterValues(Map<String, Value> variables) {
        this.variables = variables;
    }

    /** The values that are right. Each of the others goes to {@code faults} with its name and a message. */
    Map<String, Value> resolve(
            List<Parameter> parameters, Map<String, Value> given, BiConsumer<String, String> faults) {
        List<String> known = parameters.stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                faults.accept(name, "there is no parameter \"" + name + "\". " + Wording.alternatives(name, known));
            }
        }
        var values = new LinkedHashMap<String, Value>();
        for (Parameter parameter : parameters) {
            Optional<Value> value =
                    Optional.ofNullable(given.get(parameter.name())).or(parameter::fallback);
            Consumer<String> fault =
                    message -> faults.accept(parameter.name(), "\"" + parameter.name() + "\" " + message);
            try {
                if (!parameter.matters(values)) {
                    parameter.fallback().ifPresent(fallback -> values.put(parameter.name(), fallback));
                } else if (value.isEmpty()
                        || (parameter.fallback().isEmpty()
                                && value.get().plain().isBlank())) {
                    fault.accept("is required");
                } else {
                    values.put(parameter.name(), checked(parameter, evaluated(value.get()), fault));
                }
            } catch (BadInputException e) {
                fault.accept(Wording.cause(e));
            }
        }
        return values;
    }

    private Value evaluated(Value value) {
        try {
            return value.asFormula()
                    .map(formula -> Formula.evaluate(formula, variables))
                    .orElse(value);
        } catch (BadInputException e) {
            throw new BadInputException("has a problem: " + Wording.cause(e), e);
        }
    }

    private Value checked(Parameter parameter, Value value, Consumer<String> fault) {
        return switch (parameter.type()) {
            case NUMBER, INTEGER -> number(parameter, value);
            case BOOLEAN -> Value.Flag.parse(value.plain()).orElseThrow(() -> wrong("must be true or false", value));
            case CHOICE ->
                parameter.choices().stream()
                        .filter(value.plain().strip()::equalsIgnoreCase)
                        .findFirst()
                        .map(Value::of)
                        .orElseThrow(() -> wrong("must be one of " + Wording.list(parameter.choices()), value));
            case TEXT, PATH -> Value.of(text(parameter, value));
            // A carriage return from a Windows editor would become part of each line's last word.
            case SCRIPT -> Value.of(text(parameter, value).replace("\r\n", "\n"));
            case VECTOR -> {
                if (!(value instanceof Value.Items(var items)) || items.size() != 3) {
                    throw wrong("must be three numbers, such as [1, 0, 0]", value);
                }
                yield Value.list(items, item -> number(parameter, evaluated(item)));
            }
            case TABLE -> table(parameter, value, fault);
        };
    }

    private static Value number(Parameter parameter, Value value) {
        double number = Value.Numeric.parse(value.plain())
                .orElseThrow(() -> value.plain().startsWith("=")
                        ? new BadInputException("must be a number. Write a formula as "
                                + Value.formula(value.plain().substring(1)).plain())
                        : wrong("must be a number", value))
                .value();
        if (parameter.type() == Parameter.Type.INTEGER && number != Math.rint(number)) {
            throw wrong("must be a whole number", value);
        }
        parameter.range().fault(number).ifPresent(fault -> {
            throw wrong(fault, value);
        });
        return Value.of(number);
    }

    private static String text(Parameter parameter, Value value) {
        if (!(value instanceof Value.Text || value instanceof Value.Numeric)
                || value.plain().indexOf('\0') >= 0) {
            throw wrong("must be a text", value);
        }
        parameter
                .pattern()
                .filter(pattern -> !pattern.matcher(value.plain()).matches())
                .ifPresent(pattern -> {
                    throw wrong("must match " + pattern, value);
                });
        return value.plain();
    }

    private Value table(Parameter parameter, Value value, Consumer<String> fault) {
        if (!(value instanceof Value.Items(var rows)) || rows.size() > MAX_ROWS) {
            throw wrong("must be a list of at most " + MAX_ROWS + " rows", value);
        }
        var resolved = new ArrayList<Value>();
        for (Value row : rows) {
            String place = "row " + (resolved.size() + 1) + ": ";
            if (!(row instanceof Value.Entries(var cells))) {
                throw wrong(place + "must be an object", row);
            }
            resolved.add(new Value.Entries(
                    resolve(parameter.columns(), cells, (_, message) -> fault.accept(place + message))));
        }
        return new Value.Items(resolved);
    }

    private static BadInputException wrong(String rule, Value value) {
        String spelled = Json.line(value);
        return new BadInputException(
                rule + ", not " + (spelled.length() > 60 ? spelled.substring(0, 60) + "…" : spelled));
    }
}
