package dev.windlass.client.cli;

import dev.windlass.client.engine.Submission;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.value.EntriesBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

final class ScriptCommand extends Command {

    ScriptCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Prints the job script that a node would get on its site, and submits nothing.",
                        "FILE NODE",
                        Syntax.SITE,
                        Syntax.SET,
                        Syntax.RESOURCE,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        Path file = Path.of(arguments.operand(0));
        var submission =
                new Submission(session.validate(file, arguments), WorkflowFile.folder(file), Optional.of(file), true);
        session.attend(false);
        String script = session.sites().script(submission, arguments.operand(1));
        console.answer(() -> new EntriesBuilder().put("script", script).build(), () -> List.of(script.stripTrailing()));
        return Cli.DONE;
    }
}
