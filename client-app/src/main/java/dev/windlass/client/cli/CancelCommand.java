package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import java.io.IOException;
import java.util.List;

final class CancelCommand extends Command {

    CancelCommand(Session session) {
        super(
                session,
                new Syntax("Stops a run, and returns when all of its processes have ended.", "RUN", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);
        Runs runs = session.runs();
        RunStatus run = runs.watch(runs.cancel(arguments.operand(0)), _ -> {});
        console.answer(
                () -> RunReport.json(run),
                () -> List.of(RunReport.headline(run)
                        + (run.state() == RunState.CANCELLED ? "" : " There was nothing to cancel.")));
        return Cli.DONE;
    }
}
