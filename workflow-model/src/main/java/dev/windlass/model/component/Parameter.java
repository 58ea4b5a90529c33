package dev.windlass.model.component;

import dev.windlass.model.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Something that the user sets on a node.
 *
 * @param fallback the default; without one the parameter is required
 * @param pattern what a text must match, so that it stays text in the solver's input files
 * @param when a formula over the parameters before this one that says whether it matters; empty if it always does
 * @param among for a table's column, {@code port.fact}: its values must be among those, each at most once
 * @param headline whether the node's card shows it
 * @param columns the columns of a table
 */
public record Parameter(
        String name,
        String label,
        Type type,
        String unit,
        String help,
        Optional<Value> fallback,
        Range range,
        List<String> choices,
        Optional<Pattern> pattern,
        String when,
        String among,
        boolean headline,
        boolean advanced,
        List<Parameter> columns) {
    public enum Type {
        NUMBER,
        INTEGER,
        BOOLEAN,
        CHOICE,
        TEXT,
        SCRIPT,
        /** A file or folder beside the document, sent to the engine with it. */
        PATH,
        /** Three numbers. */
        VECTOR,
        TABLE;

        /** As manifests spell it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The numbers allowed. Ends that a manifest leaves out are infinite. */
    public record Range(double minimum, double maximum, double above) {
        /** What is wrong with the number, if anything. */
        public Optional<String> fault(double number) {
            if (number <= above) {
                return Optional.of("must be above " + Value.of(above).literal());
            }
            if (number < minimum) {
                return Optional.of("must be at least " + Value.of(minimum).literal());
            }
            return number > maximum
                    ? Optional.of("must be at most " + Value.of(maximum).literal())
                    : Optional.empty();
        }
    }
}
