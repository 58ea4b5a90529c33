package dev.windlass.client.cli;

import dev.windlass.model.run.RunStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

final class StatusCommand extends Command {

    StatusCommand(Session session) {
        super(session, new Syntax("Shows a run and its tasks as they are now.", "RUN", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        RunStatus run = session.runs().status(arguments.operand(0));
        console.answer(() -> RunReport.json(run), () -> {
            var lines = new ArrayList<>(List.of(RunReport.headline(run)));
            Console.table(run.tasks().stream().map(RunReport::cells).toList()).forEach(line -> lines.add("  " + line));
            lines.addAll(RunReport.troubles(run));
            return lines;
        });
        return Cli.DONE;
    }
}
