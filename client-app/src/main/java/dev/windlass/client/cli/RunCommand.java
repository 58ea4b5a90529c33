package dev.windlass.client.cli;

import dev.windlass.client.results.ResultFolder;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.validation.Validation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class RunCommand extends Command {
    private static final Option DETACH = Syntax.flag("detach", "Prints the run's id and returns at once.");

    RunCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Runs a workflow, and follows it to its end.",
                        "FILE",
                        Syntax.SET,
                        Syntax.OUT,
                        DETACH,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        Path file = Path.of(arguments.operand(0));
        Optional<Path> out = arguments.path(Syntax.OUT);
        boolean detach = arguments.has(DETACH);
        Validation validation = session.validate(file, arguments.values(Syntax.SET));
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
