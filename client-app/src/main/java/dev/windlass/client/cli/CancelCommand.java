package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(description = "Stops a run, and returns when all of its processes have ended.")
final class CancelCommand extends AboutRunCommand {
    CancelCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        Runs runs = session.runs();
        RunStatus run = runs.watch(runs.cancel(id), _ -> {});
        console.answer(
                () -> RunReport.json(run),
                () -> List.of(RunReport.headline(run)
                        + (run.state() == RunState.CANCELLED ? "" : " There was nothing to cancel.")));
        return Cli.DONE;
    }
}
