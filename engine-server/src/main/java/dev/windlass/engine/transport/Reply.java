package dev.windlass.engine.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/**
 * What a script gave.
 *
 * @param raw its standard output, a character for each byte
 */
public record Reply(int status, String raw, String error) {

    public byte[] bytes() {
        return raw.getBytes(StandardCharsets.ISO_8859_1);
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    /** What it said went wrong, on one line. */
    public String complaint() {
        return error.isBlank()
                ? "exit status " + status
                : error.strip().lines().distinct().limit(3).collect(Collectors.joining(" "));
    }

    /** Throws its complaint unless it ended well. */
    public Reply checked() throws IOException {
        if (status != 0) {
            throw new IOException(complaint());
        }
        return this;
    }
}
