package dev.windlass.engine.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Reads a file's lines as it grows. A line is cut at a fixed length, so a log of any shape takes little memory. */
public final class LogLines {
    private static final int MAX_LINE = 2000;

    private final Path file;
    private final ByteBuffer block = ByteBuffer.allocate(1 << 16);
    private final byte[] line = new byte[MAX_LINE];
    private int length;
    private long position;

    public LogLines(Path file) {
        this.file = file;
    }

    /** Passes on the lines that end in the next block, and says whether there was one. */
    public boolean readBlock(Consumer<String> lines) throws IOException {
        int count;
        try (var channel = FileChannel.open(file)) {
            count = channel.read(block.clear(), position);
        } catch (NoSuchFileException notYet) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            byte next = block.get(i);
            if (next == '\n') {
                endLine(lines);
            } else if (length < MAX_LINE) {
                line[length++] = next;
            }
        }
        position += Math.max(count, 0);
        return count > 0;
    }

    /** Passes on all that is left of a file that has stopped growing. */
    public void readToEnd(Consumer<String> lines) throws IOException {
        while (readBlock(lines)) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
        }
        if (length > 0) {
            endLine(lines);
        }
    }

    private void endLine(Consumer<String> lines) {
        lines.accept(new String(line, 0, length, UTF_8).stripTrailing());
        length = 0;
    }
}
