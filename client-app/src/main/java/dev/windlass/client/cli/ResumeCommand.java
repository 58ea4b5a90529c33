package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;

final class ResumeCommand extends Command {
    ResumeCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Goes on with a failed, cancelled, suspended or held run, keeping what has completed.",
                        "RUN",
                        Syntax.SET,
                        Syntax.SITE,
                        Syntax.RESOURCE,
                        Syntax.OUT,
                        Syntax.DETACH,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);
        Runs runs = session.runs();
        RunStatus left = runs.status(arguments.operand(0));
        Workflow corrected = arguments.applySettings(runs.workflow(left.id()));
        return RunFollower.start(session, arguments, false, () -> runs.resume(left, corrected));
    }
}
