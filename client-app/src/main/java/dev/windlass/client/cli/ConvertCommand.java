package dev.windlass.client.cli;

import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine;

@CommandLine.Command(description = "Converts a workflow between JSON and XML, by the files' extensions.")
final class ConvertCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "IN", description = "The workflow to read.")
    Path from = Path.of("");

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "The file to write. In another folder, paths are rewritten to name the same files.")
    Path to = Path.of("");

    ConvertCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        Workflow workflow = WorkflowFile.read(from);
        WorkflowFile.write(
                to,
                WorkflowFile.moved(workflow, session.catalog(), WorkflowFile.folder(from), WorkflowFile.folder(to)));
        return Cli.DONE;
    }
}
