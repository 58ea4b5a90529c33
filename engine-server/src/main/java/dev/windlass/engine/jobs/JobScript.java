package dev.windlass.engine.jobs;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the POSIX shell script around a job's commands. Every word in it is quoted, so values stay text. */
final class JobScript {
    private JobScript() {}

    static String text(JobFiles files, Map<String, String> variables, List<List<String>> commands) {
        String exports = variables.entrySet().stream()
                .map(variable -> "    export " + quote(variable.getKey() + "=" + variable.getValue()) + "\n")
                .collect(Collectors.joining());
        String lines = commands.stream()
                .map(command -> "    " + command.stream().map(JobScript::quote).collect(Collectors.joining(" ")) + "\n")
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
                """.formatted(quote(files.claim()), quote(files.folder()), exports, lines, quote(files.exitStatus()));
    }

    private static String quote(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }
}
