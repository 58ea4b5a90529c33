package dev.windlass.client.desktop.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogTextTest {
    private final List<String> lines = new ArrayList<>();
    private final LogText text = new LogText(lines);

    @Test
    void chunksMayEndAnywhere() {
        for (byte next : "残差 1\r\n\n\u001b[1mbold\nopen".getBytes(UTF_8)) {
            text.add(List.of(new byte[] {next}));
        }
        assertThat(lines).containsExactly("残差 1", "", "bold", "open");
    }

    @Test
    void onlyTheLastLinesAreKept() {
        text.add(List.of(("old\n".repeat(3 * LogText.MAX_LINES) + "new\n").getBytes(UTF_8)));
        assertThat(lines).hasSize(LogText.MAX_LINES).endsWith("new");
    }
}
