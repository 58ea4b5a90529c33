package dev.windlass.model.artifact;

import dev.windlass.model.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** The name of a sequence of bytes. */
public record Digest(String sha256, long size) {
    private static final Pattern HEX = Pattern.compile("[0-9a-f]{64}");

    public Digest {
        // It becomes a file name in the store.
        if (!HEX.matcher(sha256).matches() || size < 0) {
            throw new BadInputException("\"" + sha256 + "\" is not a SHA-256 digest in lower-case hexadecimal");
        }
    }

    public static Digest of(byte[] content) {
        return new Digest(HexFormat.of().formatHex(DigestingStream.sha256().digest(content)), content.length);
    }

    public static Digest of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            var sink = new DigestingStream(OutputStream.nullOutputStream());
            in.transferTo(sink);
            return sink.digest();
        }
    }
}
