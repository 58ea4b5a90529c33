package dev.windlass.model.artifact;

import java.io.IOException;
import java.nio.file.Path;

/** Only names files and folders, and keeps nothing of them. */
public record Naming() implements BlobSink {
    @Override
    public Digest add(Path file) throws IOException {
        return Digest.of(file);
    }

    @Override
    public Digest add(byte[] listing) {
        return Digest.of(listing);
    }
}
