package dev.windlass.client.cli;

import dev.windlass.model.run.RunStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(description = "Shows a run and its tasks as they are now.")
final class StatusCommand extends AboutRunCommand {
    StatusCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        RunStatus run = session.runs().status(id);
        console.answer(() -> RunReport.json(run), () -> {
            var lines = new ArrayList<>(List.of(RunReport.headline(run)));
            Console.table(run.tasks().stream().map(RunReport::cells).toList()).forEach(line -> lines.add("  " + line));
            lines.addAll(RunReport.troubles(run));
            return lines;
        });
        return Cli.DONE;
    }
}
