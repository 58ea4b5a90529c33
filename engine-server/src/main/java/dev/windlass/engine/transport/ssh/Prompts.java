package dev.windlass.engine.transport.ssh;

import com.jcraft.jsch.UIKeyboardInteractive;
import com.jcraft.jsch.UserInfo;
import dev.windlass.model.site.Question;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts one login's questions to the user. After one that goes unanswered, it asks no more. */
final class Prompts implements UserInfo, UIKeyboardInteractive {
    private final BiFunction<Question.Kind, String, Optional<String>> user;
    private final int tries;
    private final Map<String, Integer> asked = new HashMap<>();
    private String secret = "";
    private String unanswered = "";

    /** {@code tries} is how often one question may be asked. */
    Prompts(int tries, BiFunction<Question.Kind, String, Optional<String>> user) {
        this.tries = tries;
        this.user = user;
    }

    /** The question that nobody answered; empty if there was none. */
    String unanswered() {
        return unanswered;
    }

    private Optional<String> ask(Question.Kind kind, String text) {
        if (asked.merge(text, 1, Integer::sum) > tries) {
            return Optional.empty();
        }
        Optional<String> answer = unanswered.isEmpty() ? user.apply(kind, text) : Optional.empty();
        if (answer.isEmpty() && unanswered.isEmpty()) {
            unanswered = text.strip().replace('\n', ' ');
        }
        return answer;
    }

    @Override
    public String @Nullable [] promptKeyboardInteractive(
            String destination, String name, String instruction, String[] prompts, boolean[] echo) {
        String[] answers = new String[prompts.length];
        for (int i = 0; i < prompts.length; i++) {
            Optional<String> answer = ask(
                    echo[i] ? Question.Kind.TEXT : Question.Kind.SECRET,
                    Stream.of(i == 0 ? name : "", i == 0 ? instruction : "", "(" + destination + ") " + prompts[i])
                            .filter(part -> !part.isBlank())
                            .map(String::strip)
                            .collect(Collectors.joining("\n")));
            if (answer.isEmpty()) {
                return null;
            }
            answers[i] = answer.get();
        }
        return answers;
    }

    @Override
    public boolean promptPassword(String message) {
        Optional<String> answer = ask(Question.Kind.SECRET, message + ":");
        secret = answer.orElse("");
        return answer.isPresent();
    }

    @Override
    public String getPassword() {
        String given = secret;
        secret = "";
        return given;
    }

    @Override
    public boolean promptPassphrase(String message) {
        return promptPassword(message);
    }

    @Override
    public String getPassphrase() {
        return getPassword();
    }

    @Override
    public boolean promptYesNo(String message) {
        return false;
    }

    /** Banners are for people at a terminal. */
    @Override
    public void showMessage(String message) {}
}
