package dev.windlass.components;

import dev.windlass.model.value.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A step that a manifest names under {@code compute}. It may run again after a crash, so it only reads and replaces. */
public interface Computation {
    /** What the user is told about a completed task. Either may be empty. */
    record Remarks(String summary, String warning) {}

    /** Reads the attempt's folder and writes the outputs there. */
    Remarks compute(Path folder, Map<String, Value> values) throws IOException;

    /** By the names that manifests use. */
    static Map<String, Computation> builtIn() {
        return Map.of("line-probe", new LineProbe(), "compare", new Comparison());
    }
}
