package dev.windlass.model.component;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A solver that components need, and how to find it.
 *
 * @param program a program of it, looked for on the PATH
 * @param install how to get it, for people
 * @param variables environment variables that it needs, each naming a folder
 * @param versionArguments what makes {@code program} print something that {@code version} captures from
 */
public record Software(
        String title,
        String program,
        String install,
        Map<String, Folder> variables,
        List<String> versionArguments,
        Optional<Pattern> version) {
    /** The first of the folders {@code near} the program's that holds the file {@code holds}. */
    public record Folder(String holds, List<String> near) {}
}
