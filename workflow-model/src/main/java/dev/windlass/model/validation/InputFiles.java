package dev.windlass.model.validation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Says whether the paths that a workflow names can be had: on a client from the disk, on the engine from uploads. */
public interface InputFiles {
    /** What is wrong with a path, if anything. */
    Optional<String> fault(String path);

    static InputFiles in(Path folder) {
        return path -> {
            Path file = folder.resolve(path);
            if (!Files.exists(file)) {
                return Optional.of("there is no file or folder " + file.normalize());
            }
            return Files.isReadable(file) ? Optional.empty() : Optional.of("you may not read " + file.normalize());
        };
    }
}
