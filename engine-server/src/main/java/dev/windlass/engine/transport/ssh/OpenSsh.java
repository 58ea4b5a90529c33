package dev.windlass.engine.transport.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.transport.Reply;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Asks OpenSSH's own programs, which alone know all of Include, Match, wildcards and hashed names. */
final class OpenSsh {
    private OpenSsh() {}

    static Reply run(List<String> command) throws IOException {
        Process process =
                new ProcessBuilder(command).redirectInput(new File("/dev/null")).start();
        try (InputStream out = process.getInputStream();
                InputStream err = process.getErrorStream()) {
            String raw = new String(out.readAllBytes(), StandardCharsets.ISO_8859_1);
            String error = new String(err.readAllBytes(), UTF_8);
            return new Reply(process.onExit().join().exitValue(), raw, error);
        }
    }
}
