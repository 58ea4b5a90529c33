package dev.windlass.engine.staging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which blobs a site had when it was last asked, kept in a file here so that it can be told without asking. */
final class Stock {
    private final Path file;
    private final Set<String> blobs = new HashSet<>();

    Stock(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            blobs.addAll(Files.readAllLines(file));
        }
    }

    synchronized boolean has(Digest digest) {
        return blobs.contains(digest.sha256());
    }

    synchronized Set<String> all() {
        return Set.copyOf(blobs);
    }

    synchronized void add(Collection<String> names) throws IOException {
        List<String> fresh =
                names.stream().filter(name -> !blobs.contains(name)).toList();
        if (!fresh.isEmpty()) {
            // On a line of their own, should a crash have cut the last one short.
            try {
                Files.writeString(
                        file, "\n" + String.join("\n", fresh), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            } catch (IOException e) { // Not the task's failure: it is waited out, as a site is.
                throw new UnreachableException(file + ": " + Wording.cause(e), e);
            }
            blobs.addAll(fresh);
        }
    }

    synchronized void remove(Set<String> names) throws IOException {
        if (blobs.removeAll(names)) {
            AtomicFile.write(file, out -> out.write(String.join("\n", blobs).getBytes(UTF_8)));
        }
    }
}
