package dev.windlass.model.artifact;

/** A file, or a folder whose blob is its {@link Listing}. */
public record Artifact(Digest digest, Kind kind) {
    public enum Kind {
        FILE,
        EXECUTABLE,
        FOLDER
    }
}
