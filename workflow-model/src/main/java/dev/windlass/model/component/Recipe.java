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
 * @param commands run in order until one fails
 * @param exportsParameters whether the workflow's parameters become environment variables
 * @param readsAnything whether its outputs may depend on more than its inputs and parameters
 * @param parallel whether a node may ask for more than one core
 * @param compute the name of a step in Java that follows the commands; empty if none
 * @param computeReads what that step needs of the files that the commands leave
 */
public record Recipe(
        String software,
        Map<String, String> derived,
        List<Command> commands,
        boolean exportsParameters,
        boolean readsAnything,
        boolean parallel,
        String compute,
        List<String> computeReads,
        Optional<Checkpoint> checkpoint,
        Optional<Progress> progress,
        Verdict verdict) {
    /** Whether the outputs are there without any work, as a file's is. */
    public boolean isInstant() {
        return commands.isEmpty() && compute.isEmpty();
    }

    /**
     * One program to run.
     *
     * @param run its arguments, which no shell reads
     * @param when a formula over {@code cores}; empty for always
     * @param mpi whether the solver's launcher starts it, with a rank for each core
     * @param saves whether it can stop at a {@link Checkpoint}
     */
    public record Command(List<String> run, String when, boolean mpi, boolean saves) {}

    /**
     * How a solver is made to save its state and stop, and to go on from there.
     *
     * @param signal such as USR2
     * @param before what takes the place of the earlier commands when it goes on
     */
    public record Checkpoint(String signal, List<Command> before) {}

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
