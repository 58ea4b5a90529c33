package dev.windlass.model.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.BadInputException;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Source;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Workflow;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** A spelling of the document. */
public enum Format {
    JSON,
    XML;

    /** The largest document that is read. */
    public static final int MAX_BYTES = 64 << 20;

    /** By the file's extension, in any letter case. */
    public static Format of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith("." + format.name()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + ": a workflow's file name must end in .json or .xml"));
    }

    /** Reads a document, calling it {@code fallbackName} if it has no name. */
    public Workflow read(byte[] content, String fallbackName) {
        if (content.length > MAX_BYTES) {
            throw new BadInputException("the document is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
        }
        var source = new Source();
        Value tree = switch (this) {
            case JSON -> Json.read(content, source);
            case XML -> XmlReader.read(content, source);
        };
        return WorkflowTree.read(tree, source, fallbackName);
    }

    public byte[] write(Workflow workflow) {
        return switch (this) {
            case JSON -> Json.pretty(WorkflowTree.write(workflow)).getBytes(UTF_8);
            case XML -> XmlWriter.write(workflow);
        };
    }
}
