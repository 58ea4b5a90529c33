package dev.windlass.model.artifact;

import dev.windlass.model.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Takes files and folders apart into blobs. */
public interface BlobSink {
    Digest add(Path file) throws IOException;

    Digest add(byte[] listing) throws IOException;

    /** Adds a file or a whole folder. Links are followed, so the artifact depends on nothing outside it. */
    default Artifact capture(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return captureFile(path);
        }
        var entries = new TreeMap<String, Optional<Artifact>>();
        try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = tree.skip(1).limit(Listing.MAX_ENTRIES + 1L).toList();
            if (found.size() > Listing.MAX_ENTRIES) {
                throw new IOException(
                        path + " holds more than the limit of " + Wording.count(Listing.MAX_ENTRIES, "file"));
            }
            for (Path each : found) {
                String name = path.relativize(each).toString();
                if (!path.resolve(name).equals(each)) {
                    // Two such names could become one, and a file would be lost.
                    throw new IOException("The name of " + each + " is not UTF-8. Rename it.");
                }
                entries.put(name, Files.isDirectory(each) ? Optional.empty() : Optional.of(captureFile(each)));
            }
        } catch (UncheckedIOException e) {
            throw new IOException(Wording.cause(e), e);
        }
        return new Artifact(add(new Listing(entries).bytes()), Artifact.Kind.FOLDER);
    }

    private Artifact captureFile(Path file) throws IOException {
        var attributes = Files.readAttributes(file, PosixFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException(file + " is a pipe, socket or device, not a file");
        }
        boolean executable = attributes.permissions().contains(PosixFilePermission.OWNER_EXECUTE);
        return new Artifact(add(file), executable ? Artifact.Kind.EXECUTABLE : Artifact.Kind.FILE);
    }
}
