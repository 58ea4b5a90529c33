package dev.windlass.client.cli;

import dev.windlass.model.Wording;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;

final class RunsCommand extends Command {
    private static final Option LIMIT = Syntax.option("limit", "N", "How many at most; 50 unless given.");

    RunsCommand(Session session) {
        super(session, new Syntax("Lists the newest runs.", "", LIMIT, Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        List<RunStatus> runs = session.runs().newest(arguments.count(LIMIT, 1).orElse(50));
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
