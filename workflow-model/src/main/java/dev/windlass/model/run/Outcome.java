package dev.windlass.model.run;

import dev.windlass.model.artifact.Artifact;
import java.util.Map;
import java.util.Optional;

/**
 * What a task left when it ended.
 *
 * @param summary its key number in words; may be empty
 * @param warning what the user should know although it completed; may be empty
 * @param outputs by port
 */
public record Outcome(String summary, String warning, Optional<Failure> failure, Map<String, Artifact> outputs) {
    public static final Outcome NONE = new Outcome("", "", Optional.empty(), Map.of());

    public static Outcome failed(Failure failure) {
        return new Outcome("", "", Optional.of(failure), Map.of());
    }
}
