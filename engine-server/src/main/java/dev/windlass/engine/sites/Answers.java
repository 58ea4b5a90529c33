package dev.windlass.engine.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.transport.Reply;
import dev.windlass.engine.transport.Transport;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.files.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a site last answered to each question about itself, kept in files. With them a run is planned again after a
 * restart, and accepted while the site is down.
 */
final class Answers {
    private final Path folder;

    Answers(Path folder) {
        this.folder = folder;
    }

    private Path file(String script) {
        return folder.resolve(Digest.of(script.getBytes(UTF_8)).sha256());
    }

    Optional<Reply> recall(String script) throws IOException {
        Path file = file(script);
        return Files.exists(file)
                ? Optional.of(new Reply(0, Files.readString(file, StandardCharsets.ISO_8859_1), ""))
                : Optional.empty();
    }

    /** Asks, and keeps a good answer. */
    Reply ask(Transport transport, String script) throws IOException, InterruptedException {
        Reply reply = transport.run(script);
        if (reply.status() == 0 && !recall(script).map(Reply::raw).equals(Optional.of(reply.raw()))) {
            Files.createDirectories(folder);
            AtomicFile.write(file(script), out -> out.write(reply.bytes()));
        }
        return reply;
    }
}
