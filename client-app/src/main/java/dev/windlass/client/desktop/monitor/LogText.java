package dev.windlass.client.desktop.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.Wording;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.List;

/** Turns a log's chunks into its last lines. A chunk may end inside a line, or inside a character. */
final class LogText {
    static final int MAX_LINES = 10_000;
    private static final int MAX_LINE_BYTES = 2000;

    private final List<String> lines;
    private final ByteArrayOutputStream open = new ByteArrayOutputStream();

    /** Keeps {@code lines} up to date. Its last one may be unfinished. */
    LogText(List<String> lines) {
        this.lines = lines;
    }

    void add(List<byte[]> chunks) {
        if (open.size() > 0) {
            lines.removeLast();
        }
        var added = new ArrayDeque<String>();
        for (byte[] chunk : chunks) {
            for (byte next : chunk) {
                if (next == '\n') {
                    added.add(openLine());
                    open.reset();
                    if (added.size() > MAX_LINES) {
                        added.removeFirst();
                    }
                } else if (open.size() < MAX_LINE_BYTES) {
                    open.write(next);
                }
            }
        }
        if (open.size() > 0) {
            added.add(openLine());
        }
        lines.addAll(added);
        lines.subList(0, Math.max(0, lines.size() - MAX_LINES)).clear();
    }

    private String openLine() {
        return Wording.printable(open.toString(UTF_8));
    }
}
