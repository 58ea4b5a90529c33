package dev.windlass.model.validation;

import dev.windlass.model.BadInputException;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One reason why a workflow cannot run.
 *
 * @param node the node's id; empty if it is the workflow's own problem
 * @param parameter the parameter's name; empty if it concerns none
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

    @Override
    public String toString() {
        return (node.isEmpty() ? message : "node \"" + node + "\": " + message).replace('\n', ' ');
    }
}
