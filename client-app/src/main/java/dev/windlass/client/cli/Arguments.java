package dev.windlass.client.cli;

import dev.windlass.model.BadInputException;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;

/** What a command was given. */
record Arguments(CommandLine line) {
    List<String> operands() {
        return line.getArgList();
    }

    /** Empty if it was left out. */
    String operand(int index) {
        return index < operands().size() ? operands().get(index) : "";
    }

    boolean has(Option option) {
        return line.hasOption(option);
    }

    List<String> values(Option option) {
        return has(option) ? List.of(line.getOptionValues(option)) : List.of();
    }

    /** The last, if it was given more than once. */
    Optional<String> value(Option option) {
        return has(option) ? Optional.of(values(option).getLast()) : Optional.empty();
    }

    Optional<Integer> count(Option option, int least) {
        return value(option).map(text -> {
            if (!text.matches("\\d{1,7}") || Integer.parseInt(text) < least) {
                throw new BadInputException("--" + option.getLongOpt() + " takes a whole number from " + least
                        + " up, not \"" + text + "\".");
            }
            return Integer.parseInt(text);
        });
    }

    /** The workflow with each --set option applied. */
    Workflow applySettings(Workflow workflow) {
        Workflow changed = workflow;
        for (String setting : values(Syntax.SET)) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw new BadInputException("--set takes NAME=VALUE, not \"" + setting + "\".");
            }
            String name = setting.substring(0, equals).strip();
            String text = setting.substring(equals + 1);
            changed = name.contains(".") ? changed.setOnNode(PortRef.parse(name), text) : changed.set(name, text);
        }
        return changed;
    }

    Optional<Path> path(Option option) {
        return value(option).map(Path::of);
    }
}
