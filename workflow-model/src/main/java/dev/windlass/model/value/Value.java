package dev.windlass.model.value;

import dev.windlass.model.Wording;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A JSON value. It is immutable, and keeps the order of its entries and the spelling of its numbers. */
public sealed interface Value {
    record Text(String text) implements Value {}

    /** A finite number, spelled as in JSON. */
    record Numeric(String literal) implements Value {
        private static final Pattern JSON = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?([eE][+-]?\\d{1,3})?");
        private static final Pattern TYPED = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");

        /** Reads a number as people type it, such as {@code .5} or {@code +1E3}. */
        public static Optional<Numeric> parse(String text) {
            String typed = text.strip();
            if (typed.length() > 100
                    || !TYPED.matcher(typed).matches()
                    || !Double.isFinite(Double.parseDouble(typed))) {
                return Optional.empty();
            }
            return Optional.of(JSON.matcher(typed).matches() ? new Numeric(typed) : of(Double.parseDouble(typed)));
        }

        public double value() {
            return Double.parseDouble(literal);
        }
    }

    record Flag(boolean on) implements Value {
        public static Optional<Flag> parse(String text) {
            String typed = text.strip().toLowerCase(Locale.ROOT);
            return typed.equals("true") || typed.equals("false")
                    ? Optional.of(new Flag(typed.equals("true")))
                    : Optional.empty();
        }
    }

    record Items(List<Value> items) implements Value {
        public Items {
            items = List.copyOf(items);
        }
    }

    record Entries(Map<String, Value> entries) implements Value {
        public Entries {
            entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
        }
    }

    record Nothing() implements Value {}

    static Text of(String text) {
        return new Text(text);
    }

    /** Whole numbers are written without a point or an exponent, as solvers and shells want their counts. */
    static Numeric of(double number) {
        return new Numeric(
                number == Math.rint(number) && Math.abs(number) < 1e15
                        ? Long.toString((long) number)
                        : Wording.number(number, 15));
    }

    static Flag of(boolean on) {
        return new Flag(on);
    }

    static <T> Items list(Collection<T> things, Function<T, Value> spelling) {
        return new Items(things.stream().map(spelling).toList());
    }

    static Value formula(String expression) {
        return new Entries(Map.of("formula", of(expression)));
    }

    /** The expression, if this is {@code {"formula": "…"}}. */
    default Optional<String> asFormula() {
        return this instanceof Entries(var entries)
                        && entries.size() == 1
                        && entries.get("formula") instanceof Text(var text)
                ? Optional.of(text)
                : Optional.empty();
    }

    /** A text as it is; anything else as JSON on one line. */
    default String plain() {
        return this instanceof Text(var text) ? text : Json.line(this);
    }
}
