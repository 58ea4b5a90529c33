package dev.windlass.engine.logs;

import static java.util.Objects.requireNonNullElse;

import dev.windlass.model.component.Recipe;
import dev.windlass.model.run.Residual;
import dev.windlass.model.value.Value;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Picks residuals out of a log's lines: for each iteration, the first of each name. */
public final class ResidualParser {
    private final Recipe.Progress progress;
    private final Set<String> seen = new HashSet<>();
    private double step;

    public ResidualParser(Recipe.Progress progress) {
        this.progress = progress;
    }

    public Optional<Residual> parse(String line) {
        Matcher newStep = progress.step().matcher(line);
        if (newStep.find()) {
            step = number(newStep.group(1)).orElse(step);
            seen.clear();
            return Optional.empty();
        }
        Matcher residual = progress.residual().matcher(line);
        if (!residual.find()) {
            return Optional.empty();
        }
        String name = requireNonNullElse(residual.group(1), "");
        return seen.add(name)
                ? number(residual.group(2)).map(value -> new Residual(name, step, value))
                : Optional.empty();
    }

    private static Optional<Double> number(@Nullable String text) {
        return Optional.ofNullable(text).flatMap(Value.Numeric::parse).map(Value.Numeric::value);
    }
}
