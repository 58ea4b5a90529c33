package dev.windlass.model.run;

import dev.windlass.model.artifact.Artifact;
import java.util.Map;
import java.util.Optional;

/**
 * What a task left when it ended.
 *
 * @param summary its key number in words; may be empty
 * @param warning what the user should know although it completed; may be empty
 * @param outputs by port; cleaning may have taken some away
 * @param cachedFrom the id of the run that did the work, if this one did not; otherwise empty
 */
public record Outcome(
        String summary, String warning, Optional<Failure> failure, Map<String, Artifact> outputs, String cachedFrom) {
    public static final Outcome NONE = new Outcome("", "", Optional.empty(), Map.of(), "");

    public static Outcome failed(Failure failure) {
        return new Outcome("", "", Optional.of(failure), Map.of(), "");
    }

    public static Outcome completed(String summary, String warning, Map<String, Artifact> outputs) {
        return new Outcome(summary, warning, Optional.empty(), outputs, "");
    }

    public Outcome reused(String from) {
        return new Outcome(summary, warning, failure, outputs, from);
    }

    public boolean isCached() {
        return !cachedFrom.isEmpty();
    }
}
