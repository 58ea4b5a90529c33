package dev.windlass.engine.staging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.BlobSink;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.artifact.Listing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The outputs that a job has listed, as job.sh writes them. */
public final class Made {
    private static final long LARGE = 8 << 20;
    private static final Pattern SUM = Pattern.compile("\\G(L?)\\\\?([0-9a-f]{64}) [^\n]*\n");
    private static final Pattern ENTRY = Pattern.compile("(?s)\\G(\\w) ([0-7]+) (\\d+) \\./([^\0]*)\0");

    private final String folder;
    private final NavigableMap<String, Optional<Artifact>> entries = new TreeMap<>();

    private record Listed(String path, long size, Artifact.Kind kind) {}

    /** {@code list} has a character for each byte. Digests come in the order of the files, the large ones apart. */
    public Made(String list) throws IOException {
        if (!list.endsWith("end\0")) {
            throw new IOException("the list of its outputs never arrived");
        }
        int at = list.indexOf('\0') + 1;
        folder = list.substring(0, at - 1);
        Queue<Listed> small = new ArrayDeque<>();
        Queue<Listed> large = new ArrayDeque<>();
        Matcher sum = SUM.matcher(list);
        Matcher entry = ENTRY.matcher(list);
        while (true) {
            if (sum.region(at, list.length()).lookingAt()) {
                Listed file = (sum.group(1).isEmpty() ? small : large).remove();
                entries.put(file.path(), Optional.of(new Artifact(new Digest(sum.group(2), file.size()), file.kind())));
                at = sum.end();
            } else if (entry.region(at, list.length()).lookingAt()) {
                listed(entry).ifPresent(file -> (file.size() > LARGE ? large : small).add(file));
                at = entry.end();
            } else if (small.isEmpty() && large.isEmpty() && at + "end\0".length() == list.length()) {
                return;
            } else {
                throw new IOException("some of its outputs could not be read");
            }
        }
    }

    private Optional<Listed> listed(Matcher entry) throws IOException {
        byte[] name = entry.group(4).getBytes(StandardCharsets.ISO_8859_1);
        String path = new String(name, UTF_8);
        if (!Arrays.equals(path.getBytes(UTF_8), name)) {
            throw new IOException("The name of " + path + " is not UTF-8. Rename it.");
        }
        if (entries.size() >= Listing.MAX_ENTRIES) {
            throw new IOException(
                    "its outputs hold more than the limit of " + Wording.count(Listing.MAX_ENTRIES, "file"));
        }
        entries.put(path, Optional.empty());
        boolean executable = (Integer.parseInt(entry.group(2), 8) & 0100) != 0;
        return switch (entry.group(1)) {
            case "d" -> Optional.empty();
            case "f" ->
                Optional.of(new Listed(
                        path,
                        Long.parseLong(entry.group(3)),
                        executable ? Artifact.Kind.EXECUTABLE : Artifact.Kind.FILE));
            default -> throw new IOException(path + " is a pipe, socket or device, not a file");
        };
    }

    /** One file for each content, by its path from the run's folder. */
    Map<Digest, String> files() {
        var files = new LinkedHashMap<Digest, String>();
        entries.forEach((path, file) -> file.ifPresent(found -> files.put(found.digest(), folder + "/" + path)));
        return files;
    }

    /** What is at a path, if anything. A folder's listing goes to {@code listings}. */
    public Optional<Artifact> artifact(String path, BlobSink listings) throws IOException {
        if (!entries.containsKey(path) || entries.get(path).isPresent()) {
            return entries.getOrDefault(path, Optional.empty());
        }
        var inside = new TreeMap<String, Optional<Artifact>>();
        // "0" is the character after "/".
        entries.subMap(path + "/", path + "0")
                .forEach((name, file) -> inside.put(name.substring(path.length() + 1), file));
        return Optional.of(new Artifact(listings.add(new Listing(inside).bytes()), Artifact.Kind.FOLDER));
    }
}
