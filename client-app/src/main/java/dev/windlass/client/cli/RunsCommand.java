package dev.windlass.client.cli;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(description = "Lists the newest runs.")
final class RunsCommand extends Command.WithJson {
    @CommandLine.Option(
            names = "--limit",
            paramLabel = "N",
            description = "How many at most (default: ${DEFAULT-VALUE}).")
    int limit = 50;

    RunsCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        if (limit < 1) {
            throw new BadInputException("--limit must be at least 1.");
        }
        List<RunStatus> runs = session.runs().newest(limit);
        console.answer(() -> Value.list(runs, RunReport::json), () -> {
            var rows = new ArrayList<>(List.of(List.of("RUN", "STATE", "SUBMITTED", "TOOK", "NAME")));
            runs.forEach(run -> rows.add(List.of(
                    run.id(),
                    run.state().label(),
                    Wording.time(run.submitted()),
                    Wording.duration(run.elapsed(System.currentTimeMillis())),
                    run.name())));
            return runs.isEmpty()
                    ? List.of("There are no runs yet. Start one with \"windlass run FILE\".")
                    : Console.table(rows);
        });
        return Cli.DONE;
    }
}
