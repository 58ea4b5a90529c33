package dev.windlass.model.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file's content all at once or not at all. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Makes the new content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes beside the file, syncs and renames. A link is followed, and the file's permissions are kept. */
    public static void write(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "is not a regular file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path folder = requireNonNull(target.getParent());
        if (!Files.isWritable(folder)) {
            throw Files.exists(folder)
                    ? new AccessDeniedException(folder.toString())
                    : new NoSuchFileException(folder.toString());
        }
        Path partial = folder.resolve(
                ".windlass-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            try (var channel = FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
                }
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
