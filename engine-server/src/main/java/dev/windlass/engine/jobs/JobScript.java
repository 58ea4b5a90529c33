package dev.windlass.engine.jobs;

import dev.windlass.model.site.Bash;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the POSIX shell script around a job's commands. Every word in it is quoted, so values stay text. */
final class JobScript {
    private JobScript() {}

    static String text(JobFiles files, Map<String, String> variables, List<List<String>> commands) {
        String exports = variables.entrySet().stream()
                .map(variable -> "    export " + Bash.quote(variable.getKey() + "=" + variable.getValue()) + "\n")
                .collect(Collectors.joining());
        String lines = IntStream.range(0, commands.size())
                .mapToObj(i -> commands.get(i).stream()
                        .map(Bash::quote)
                        .collect(Collectors.joining(" ", i + 1 < commands.size() ? "    " : "    exec ", "\n")))
                .collect(Collectors.joining());
        return """
                #!/bin/sh
                set -C
                echo $$ > %s || exit
                set +C
                # Lives through a "kill 0" of the commands' own, to record how they ended.
                trap : HUP INT TERM
                (
                    set -e
                    cd %s
                %s%s)
                echo $? > %s
                # Ends what they left in the background.
                kill -KILL 0
                """.formatted(
                Bash.quote(files.claim()), Bash.quote(files.folder()), exports, lines, Bash.quote(files.exitStatus()));
    }
}
