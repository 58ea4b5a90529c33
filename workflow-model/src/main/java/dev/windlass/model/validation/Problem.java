package dev.windlass.model.validation;

import dev.windlass.model.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One reason why a workflow cannot run.
 *
 * @param node the node's id; empty if it is the workflow's own problem
 * @param parameter the parameter or the key that is wrong; empty if it is the links
 */
public record Problem(String node, String parameter, String message) {
    static Problem of(String node, String message) {
        return new Problem(node, "", message);
    }

    /** Throws all of the problems at once, if there are any. */
    public static void refuse(List<Problem> problems) {
        if (!problems.isEmpty()) {
            throw new BadInputException(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        }
    }

    /** The message on its own. */
    public String sentence() {
        return sentence(message);
    }

    /** The message beside the field that it is about, which need not be named again. */
    public String inPlace() {
        return sentence(message.replaceFirst("^\"" + Pattern.quote(parameter) + "\":? (has a problem: )?", "")
                .replaceFirst("^is required", "required"));
    }

    /** Any phrase, with a capital and a full stop. */
    public static String sentence(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT)
                + text.substring(1)
                + (text.endsWith(".") || text.endsWith("?") ? "" : ".");
    }

    @Override
    public String toString() {
        return (node.isEmpty() ? message : "node \"" + node + "\": " + message).replace('\n', ' ');
    }
}
