package dev.windlass.components;

import static java.util.Objects.requireNonNull;

import dev.windlass.model.value.Value;
import java.util.Map;

/** A node's validated values, by their types. */
record Settings(Map<String, Value> values) {
    String text(String name) {
        return requireNonNull(values.get(name)).plain();
    }

    double number(String name) {
        return Double.parseDouble(text(name));
    }

    boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    double[] vector(String name) {
        return ((Value.Items) requireNonNull(values.get(name)))
                .items().stream()
                        .mapToDouble(item -> Double.parseDouble(item.plain()))
                        .toArray();
    }
}
