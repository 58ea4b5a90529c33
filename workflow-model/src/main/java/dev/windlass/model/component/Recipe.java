package dev.windlass.model.component;

import dev.windlass.model.run.Failure;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a component's task is run and judged: render the templates, run the commands, judge the log, compute.
 *
 * @param software the solver that the commands need; empty if none
 * @param derived formulas over the parameters, whose values the templates can use too
 * @param commands argument lists, run in order until one fails; no shell reads them
 * @param exportsParameters whether the workflow's parameters become environment variables
 * @param readsAnything whether its outputs may depend on more than its inputs and parameters
 * @param parallel whether a node may ask for more than one core
 * @param compute the name of a step in Java that follows the commands; empty if none
 */
public record Recipe(
        String software,
        Map<String, String> derived,
        List<List<String>> commands,
        boolean exportsParameters,
        boolean readsAnything,
        boolean parallel,
        String compute,
        Optional<Progress> progress,
        Verdict verdict) {
    /** Whether the outputs are there without any work, as a file's is. */
    public boolean isInstant() {
        return commands.isEmpty() && compute.isEmpty();
    }

    /** Finds residuals in the log: {@code step} captures the iteration, {@code residual} a name and a value. */
    public record Progress(Pattern step, Pattern residual) {}

    /**
     * Reads the outcome from the log, since a solver's exit status does not tell it.
     *
     * @param errorStart the line on which the solver's own error message starts
     * @param errorEnd the line before which it ends; without this, it is a few lines
     * @param summary the line whose groups fill in {@code summaryText}, as $1, $2
     */
    public record Verdict(
            List<Symptom> failures,
            Optional<Pattern> errorStart,
            Optional<Pattern> errorEnd,
            Optional<Pattern> summary,
            String summaryText) {}

    /** A line whose presence, or else whose absence, means failure. */
    public record Symptom(Pattern line, boolean ifAbsent, Failure.Reason reason, String message) {}
}
