package dev.windlass.model.artifact;

import dev.windlass.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts files and folders together again from blobs. */
public interface BlobSource {
    byte[] read(Digest digest) throws IOException;

    /** Makes {@code file} a copy of the blob that shares nothing with it. */
    void copy(Digest digest, Path file) throws IOException;

    default Listing listing(Artifact folder) throws IOException {
        if (folder.digest().size() > Listing.MAX_BYTES) {
            throw new BadInputException(
                    "a folder's listing is larger than the limit of " + (Listing.MAX_BYTES >> 20) + " MiB");
        }
        return Listing.parse(read(folder.digest()));
    }

    /** Writes the artifact at {@code target}, whose parent must exist. */
    default void restore(Artifact artifact, Path target) throws IOException {
        if (artifact.kind() != Artifact.Kind.FOLDER) {
            restoreFile(artifact, target);
            return;
        }
        Files.createDirectories(target);
        for (var entry : listing(artifact).entries().entrySet()) {
            Path path = target.resolve(entry.getKey());
            if (entry.getValue().isPresent()) {
                restoreFile(entry.getValue().get(), path);
            } else {
                Files.createDirectories(path);
            }
        }
    }

    private void restoreFile(Artifact artifact, Path file) throws IOException {
        copy(artifact.digest(), file);
        if (artifact.kind() == Artifact.Kind.EXECUTABLE && !file.toFile().setExecutable(true)) {
            throw new IOException(file + " cannot be made executable");
        }
    }
}
