package dev.windlass.model.artifact;

import java.util.Locale;

/** A file, or a folder whose blob is its {@link Listing}. */
public record Artifact(Digest digest, Kind kind) {
    /** Such as "file 9f86d0…". */
    public String brief() {
        return kind.name().toLowerCase(Locale.ROOT) + " " + digest.sha256();
    }

    public enum Kind {
        FILE,
        EXECUTABLE,
        FOLDER
    }
}
