package dev.windlass.client.desktop.parameters;

import dev.windlass.model.value.Value;

/** Values as they are typed into a field: a formula starts with "=". */
final class Typed {
    private Typed() {}

    static String text(Value value) {
        return value.asFormula().map(formula -> "=" + formula).orElseGet(value::plain);
    }

    /** What is neither a formula nor a number stays text, for the validator to judge. */
    static Value value(String text) {
        String typed = text.strip();
        if (typed.startsWith("=")) {
            return Value.formula(typed.substring(1).strip());
        }
        return Value.Numeric.parse(typed).<Value>map(number -> number).orElseGet(() -> Value.of(typed));
    }
}
