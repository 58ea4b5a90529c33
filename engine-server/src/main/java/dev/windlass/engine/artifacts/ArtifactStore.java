package dev.windlass.engine.artifacts;

import static java.util.Objects.requireNonNullElse;

import dev.windlass.model.BadInputException;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.BlobSink;
import dev.windlass.model.artifact.BlobSource;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.artifact.DigestingStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;

/**
 * One owner's blobs, each in a file named by its digest. Content is always copied in and out, never linked or moved,
 * so that no task can reach a stored blob: file permissions would not stop root.
 *
 * <p>A blob's modification time says until when it was wanted, which protects it from a sweep until the journal does.
 */
public final class ArtifactStore implements BlobSink, BlobSource {
    private final Path root;
    private final Path incoming;
    private final AtomicLong uploads = new AtomicLong();

    public ArtifactStore(Path root) throws IOException {
        this.root = root;
        incoming = Files.createDirectories(root.resolve("incoming"));
        PathUtils.cleanDirectory(incoming);
    }

    public boolean has(Digest digest) {
        File file = path(digest).toFile();
        return file.isFile() && file.length() == digest.size();
    }

    /** Whether the blob is here. If so, no sweep takes it for the time given. */
    public synchronized boolean hold(Digest digest, Duration time) {
        File file = path(digest).toFile();
        long until = System.currentTimeMillis() + time.toMillis();
        return has(digest) && (file.lastModified() >= until || file.setLastModified(until));
    }

    /** Whether every blob of a file or a folder is here. If so, a sweep that has begun does not take them. */
    public boolean holdWhole(Artifact artifact) {
        return holdWhole(artifact, _ -> false);
    }

    /** The same, where a file's blob may also be {@code elsewhere}. */
    public boolean holdWhole(Artifact artifact, Predicate<Digest> elsewhere) {
        try {
            return (artifact.kind() != Artifact.Kind.FOLDER || hold(artifact.digest(), Duration.ZERO))
                    && blobs(artifact).stream().allMatch(blob -> hold(blob, Duration.ZERO) || elsewhere.test(blob));
        } catch (IOException | BadInputException unreadable) {
            return false;
        }
    }

    /** A file's blob, or a folder's listing followed by the blobs that it names. */
    public List<Digest> blobs(Artifact artifact) throws IOException {
        var blobs = new ArrayList<>(List.of(artifact.digest()));
        if (artifact.kind() == Artifact.Kind.FOLDER && has(artifact.digest())) {
            listing(artifact).entries().values().stream()
                    .flatMap(Optional::stream)
                    .forEach(file -> blobs.add(file.digest()));
        }
        return blobs;
    }

    /** Deletes each blob that is no part of {@code kept} and was last wanted before a moment. Gives the bytes freed. */
    public long sweep(List<Artifact> kept, long wantedBefore) throws IOException {
        var spared = new HashSet<Path>();
        for (Artifact artifact : kept) {
            blobs(artifact).forEach(blob -> spared.add(path(blob)));
        }
        long freed = 0;
        for (int prefix = 0; prefix < 256; prefix++) {
            for (File blob : requireNonNullElse(
                    root.resolve(HexFormat.of().toHexDigits((byte) prefix))
                            .toFile()
                            .listFiles(),
                    new File[0])) {
                freed += spared.contains(blob.toPath()) ? 0 : deleteUnlessWanted(blob, wantedBefore);
            }
        }
        return freed;
    }

    private synchronized long deleteUnlessWanted(File blob, long before) {
        long size = blob.length();
        return blob.lastModified() < before && blob.delete() ? size : 0;
    }

    public InputStream open(Digest digest) throws IOException {
        return Files.newInputStream(path(digest));
    }

    @Override
    public byte[] read(Digest digest) throws IOException {
        return Files.readAllBytes(path(digest));
    }

    @Override
    public void copy(Digest digest, Path file) throws IOException {
        Files.copy(path(digest), file);
    }

    @Override
    public Digest add(Path file) throws IOException {
        try (Upload upload = upload()) {
            Files.copy(file, upload.out());
            return upload.keep();
        }
    }

    @Override
    public Digest add(byte[] listing) throws IOException {
        try (Upload upload = upload()) {
            upload.out().write(listing);
            return upload.keep();
        }
    }

    public Upload upload() throws IOException {
        return new Upload(incoming.resolve(Long.toString(uploads.incrementAndGet())));
    }

    /** Moves a file of the same file system in if it has this digest, and otherwise deletes it. Says which. */
    public boolean take(Path file, Digest digest) throws IOException {
        if (!Digest.of(file).equals(digest)) {
            Files.delete(file);
            return false;
        }
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            place(file, channel, digest);
        }
        return true;
    }

    private void place(Path file, FileChannel channel, Digest digest) throws IOException {
        // The file system's own clock may lag the one that a sweep goes by.
        Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        channel.force(false);
        Path target = path(digest);
        Path folder = PathUtils.createParentDirectories(target);
        Files.move(file, target, StandardCopyOption.ATOMIC_MOVE);
        try (var entries = FileChannel.open(folder)) {
            entries.force(false);
        }
    }

    /** Only to be read. */
    public Path path(Digest digest) {
        return root.resolve(digest.sha256().substring(0, 2), digest.sha256().substring(2));
    }

    /** A blob on its way in. Closing it without {@link #keep} leaves nothing. */
    public final class Upload implements Closeable {
        private final Path file;
        private final FileChannel channel;
        private final BufferedOutputStream buffer;
        private final DigestingStream out;

        private Upload(Path file) throws IOException {
            this.file = file;
            channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            buffer = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            out = new DigestingStream(buffer);
        }

        public OutputStream out() {
            return out;
        }

        /** Stores what was written under its true digest. It is on disk when this returns. */
        public Digest keep() throws IOException {
            Digest digest = out.digest();
            if (!hold(digest, Duration.ZERO)) {
                buffer.flush();
                place(file, channel, digest);
            }
            return digest;
        }

        @Override
        public void close() throws IOException {
            channel.close();
            Files.deleteIfExists(file);
        }
    }
}
