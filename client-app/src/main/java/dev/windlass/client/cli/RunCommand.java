package dev.windlass.client.cli;

import dev.windlass.client.results.ResultFolder;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.validation.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(description = "Runs a workflow, and follows it to its end.")
final class RunCommand extends Command.WithJson {
    @CommandLine.Parameters(paramLabel = "FILE", description = "The workflow, .json or .xml.")
    Path file = Path.of("");

    @CommandLine.Option(
            names = "--set",
            paramLabel = "NAME=VALUE",
            description = "Sets one of the workflow's parameters.")
    List<String> settings = new ArrayList<>();

    @CommandLine.Option(names = "--out", paramLabel = "DIR", description = "Writes the results into this folder.")
    Optional<Path> out = Optional.empty();

    @CommandLine.Option(names = "--detach", description = "Prints the run's id and returns at once.")
    boolean detach;

    RunCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        Validation validation = session.validate(file, settings);
        if (!validation.problems().isEmpty()) {
            ValidateCommand.report(console, file, validation.problems());
            return Cli.WRONG;
        }
        if (detach && out.isPresent()) {
            throw new BadInputException(
                    "With --detach nobody is there to write the results. Give --out to \"windlass watch\" instead.");
        }
        Optional<ResultFolder> results =
                out.isPresent() ? Optional.of(session.resultFolder(out.get())) : Optional.empty();
        RunStatus run = session.runs()
                .submit(validation, WorkflowFile.folder(file), file.toRealPath().toString());
        if (detach) {
            console.answer(() -> RunReport.json(run), () -> List.of(run.id()));
            return Cli.DONE;
        }
        console.say("Run " + run.id() + " (" + run.name() + ") has "
                + Wording.count(run.tasks().size(), "task") + ".");
        return new RunFollower(session, run).follow(results);
    }
}
