package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.BadInputException;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.run.TaskState;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

final class SuspendCommand extends Command {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    SuspendCommand(Session session) {
        super(session, new Syntax("Stops a run's tasks where they are, until it is resumed.", "RUN", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);
        Runs runs = session.runs();
        RunStatus run = runs.suspend(arguments.operand(0));
        if (run.state() != RunState.SUSPENDED) {
            throw new BadInputException(RunReport.headline(run) + " Only a running run can be suspended.");
        }
        Instant deadline = Instant.now().plus(PATIENCE);
        while (isStillRunning(run) && Instant.now().isBefore(deadline)) {
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            run = runs.status(run.id());
        }
        RunStatus now = run;
        console.answer(
                () -> RunReport.json(now),
                () -> List.of(RunReport.headline(now)
                        + (isStillRunning(now)
                                ? " Some tasks have not stopped yet; \"windlass status\" shows them."
                                : "")));
        return Cli.DONE;
    }

    private static boolean isStillRunning(RunStatus run) {
        return run.state() == RunState.SUSPENDED
                && run.tasks().stream().anyMatch(task -> task.state() == TaskState.RUNNING);
    }
}
