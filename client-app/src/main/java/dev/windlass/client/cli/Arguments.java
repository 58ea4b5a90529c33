package dev.windlass.client.cli;

import dev.windlass.model.BadInputException;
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

    Optional<Path> path(Option option) {
        return value(option).map(Path::of);
    }
}
