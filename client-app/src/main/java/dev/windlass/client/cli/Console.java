package dev.windlass.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Value;
import java.io.PrintStream;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Standard output and standard error. With {@code --json}, standard output gets one JSON value and nothing else. */
final class Console {
    private final PrintStream out;
    private final PrintStream err;
    private boolean json;
    private boolean answered;

    Console(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    void answerInJson() {
        json = true;
    }

    /** Says what is going on. */
    void say(String text) {
        (json ? err : out).println(Wording.printable(text));
    }

    /** Says what went wrong. */
    void warn(String text) {
        err.println(Wording.printable(text));
    }

    /** Gives the command's answer: as JSON if that was asked for, otherwise as these lines. */
    void answer(Supplier<Value> value, Supplier<List<String>> lines) {
        answered = true;
        if (json) {
            raw(Json.pretty(value.get()).getBytes(UTF_8));
        } else {
            lines.get().forEach(this::say);
        }
    }

    void fail(String message) {
        warn(message);
        if (!answered) {
            answer(() -> new EntriesBuilder().put("error", message).build(), List::of);
        }
    }

    /** Writes bytes to standard output as they are. */
    void raw(byte[] bytes) {
        out.write(bytes, 0, bytes.length);
        if (out.checkError()) {
            throw new BadInputException("Standard output was closed.");
        }
    }

    /** Lines whose cells are padded into columns. */
    static List<String> table(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.isEmpty() ? 0 : rows.getFirst().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> padded(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    /** In a terminal's cells, of which a Chinese character takes two. */
    static int width(String text) {
        return text.codePoints().map(c -> Character.isIdeographic(c) ? 2 : 1).sum();
    }
}
