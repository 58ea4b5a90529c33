package dev.windlass.client.cli;

import dev.windlass.model.Wording;
import dev.windlass.model.validation.Problem;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(description = "Lists every problem of a workflow. It runs nothing.")
final class ValidateCommand extends Command.WithJson {
    @CommandLine.Parameters(paramLabel = "FILE", description = "The workflow, .json or .xml.")
    Path file = Path.of("");

    @CommandLine.Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Sets one of the workflow's parameters.")
    List<String> settings = new ArrayList<>();

    ValidateCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        Validation validation = session.validate(file, settings);
        report(console, file, validation.problems());
        if (!validation.problems().isEmpty()) {
            return Cli.WRONG;
        }
        Workflow workflow = validation.workflow();
        console.say(file + " is valid: " + Wording.count(workflow.nodes().size(), "node") + ", "
                + Wording.count(workflow.links().size(), "link") + ".");
        return Cli.DONE;
    }

    static void report(Console console, Path file, List<Problem> problems) {
        problems.forEach(problem -> console.warn(file + ": " + problem));
        console.answer(
                () -> new EntriesBuilder()
                        .put("valid", Value.of(problems.isEmpty()))
                        .put(
                                "problems",
                                Value.list(
                                        problems,
                                        problem -> new EntriesBuilder()
                                                .putUnlessEmpty("node", Value.of(problem.node()))
                                                .putUnlessEmpty("parameter", Value.of(problem.parameter()))
                                                .put("message", problem.message())
                                                .build()))
                        .build(),
                List::of);
    }
}
