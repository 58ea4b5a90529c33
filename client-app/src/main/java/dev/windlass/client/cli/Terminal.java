package dev.windlass.client.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.model.Wording;
import dev.windlass.model.site.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Scanner;
import java.util.function.Function;

/** Puts a login's questions to whoever is at the terminal. */
final class Terminal {
    private Terminal() {}

    /** Empty if there is no terminal, unless the answers may come {@code fromInput}, a line each. */
    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
    static Optional<Function<Question, Optional<String>>> user(Console console, boolean fromInput) throws IOException {
        java.io.Console terminal = System.console();
        if (terminal != null && terminal.isTerminal()) {
            return Optional.of(question -> answer(
                    question,
                    question.kind() == Question.Kind.SECRET
                            ? Optional.ofNullable(terminal.readPassword("%s", prompt(question)))
                                    .map(String::new)
                            : Optional.ofNullable(terminal.readLine("%s", prompt(question)))));
        }
        if (!fromInput) {
            return Optional.empty();
        }
        // As when the output goes to a pipe. What is typed there could not be hidden.
        boolean echoes =
                Files.readSymbolicLink(Path.of("/proc/self/fd/0")).toString().matches("/dev/(pts/|tty).*");
        var lines = new Scanner(System.in, UTF_8);
        return Optional.of(question -> {
            console.warn(prompt(question));
            boolean readable = !(echoes && question.kind() == Question.Kind.SECRET) && lines.hasNextLine();
            return answer(question, readable ? Optional.of(lines.nextLine()) : Optional.empty());
        });
    }

    private static String prompt(Question question) {
        return Wording.printable(question.text()) + (question.kind() == Question.Kind.CONFIRM ? " [yes/no] " : " ");
    }

    private static Optional<String> answer(Question question, Optional<String> typed) {
        return question.kind() == Question.Kind.CONFIRM
                ? typed.filter(text -> text.matches("(?i)\\s*y(es)?\\s*")).map(_ -> "yes")
                : typed;
    }
}
