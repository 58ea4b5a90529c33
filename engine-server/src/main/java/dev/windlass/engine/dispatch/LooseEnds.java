package dev.windlass.engine.dispatch;

import static java.util.Objects.requireNonNullElse;

import dev.windlass.model.Wording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The ended runs whose jobs and folders have yet to be seen to, a file each, so that the next engine can do it. */
final class LooseEnds {
    private static final System.Logger LOG = System.getLogger(LooseEnds.class.getName());
    private static final String KEEP = ".keep";

    private final Path folder;

    LooseEnds(Path folder) {
        this.folder = folder;
    }

    /** For each run, whether its folder is to stay. */
    Map<String, Boolean> all() {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .collect(Collectors.toMap(name -> name.replace(KEEP, ""), name -> name.endsWith(KEEP), (_, _) -> true));
    }

    void add(String run, boolean keepFolder) {
        try {
            Files.write(Files.createDirectories(folder).resolve(run + (keepFolder ? KEEP : "")), new byte[0]);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, Wording.cause(e));
        }
    }

    void remove(String run) {
        Stream.of(run, run + KEEP)
                .forEach(name -> FileUtils.deleteQuietly(folder.resolve(name).toFile()));
    }
}
