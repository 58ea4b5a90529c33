package dev.windlass.client.cli;

import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Path;

final class ConvertCommand extends Command {

    ConvertCommand(Session session) {
        super(session, new Syntax("Converts a workflow between JSON and XML, by the files' extensions.", "IN OUT"));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        Path from = Path.of(arguments.operand(0));
        Path to = Path.of(arguments.operand(1));
        Workflow workflow = WorkflowFile.read(from);
        WorkflowFile.write(
                to,
                WorkflowFile.moved(workflow, session.catalog(), WorkflowFile.folder(from), WorkflowFile.folder(to)));
        return Cli.DONE;
    }
}
