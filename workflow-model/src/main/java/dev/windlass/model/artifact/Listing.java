package dev.windlass.model.artifact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.BadInputException;
import dev.windlass.model.files.RelativePath;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Fields;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Source;
import dev.windlass.model.value.Value;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** All that is below a folder, by relative path: a file's artifact, or nothing for a subfolder. */
public record Listing(SortedMap<String, Optional<Artifact>> entries) {
    /** The most files and folders that one artifact may hold. */
    public static final int MAX_ENTRIES = 1_000_000;

    /** The largest listing that is read. */
    public static final int MAX_BYTES = 256 << 20;

    public static Listing parse(byte[] content) {
        var source = new Source();
        if (!(Json.read(content, source) instanceof Value.Items(var items))) {
            throw new BadInputException("a folder's listing must be a JSON array");
        }
        var entries = new TreeMap<String, Optional<Artifact>>();
        for (Value item : items) {
            var entry = Fields.read(source, item, "the entry", Listing::entry);
            entries.put(entry.getKey(), entry.getValue());
        }
        source.refuseIfWrong();
        return new Listing(entries);
    }

    private static Map.Entry<String, Optional<Artifact>> entry(Fields fields) {
        String path = fields.prose("path");
        if (!RelativePath.staysInside(path)) {
            fields.complain("path", "must stay inside the folder");
        }
        return Map.entry(
                path,
                fields.number("size")
                        .map(size -> new Artifact(
                                new Digest(fields.text("sha256"), size.longValue()),
                                fields.choice("kind", Artifact.Kind.class))));
    }

    public byte[] bytes() {
        return Json.line(Value.list(entries.entrySet(), entry -> {
                    var object = new EntriesBuilder().put("path", entry.getKey());
                    entry.getValue()
                            .ifPresent(file -> object.put(
                                            "kind", file.kind().name().toLowerCase(Locale.ROOT))
                                    .put("sha256", file.digest().sha256())
                                    .put("size", file.digest().size()));
                    return object.build();
                }))
                .getBytes(UTF_8);
    }
}
