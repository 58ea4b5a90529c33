package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.BadInputException;
import dev.windlass.model.run.Residual;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.Comparator;
import org.apache.commons.cli.Option;

final class LogsCommand extends Command {
    private static final Option FOLLOW = Syntax.flag("follow", "Goes on until the task ends.");
    private static final Option RESIDUALS =
            Syntax.flag("residuals", "Prints the residuals as CSV instead, until the task ends.");

    private static final Option ATTEMPT = Syntax.option("attempt", "N", "An earlier attempt's log, counted from 1.");

    LogsCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Prints what a task wrote, or all of a run's tasks.",
                        "RUN [NODE]",
                        FOLLOW,
                        RESIDUALS,
                        ATTEMPT));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        String id = arguments.operand(0);
        String node = arguments.operand(1);
        boolean follow = arguments.has(FOLLOW);
        Runs runs = session.runs();
        if (!node.isEmpty()) {
            print(runs, node, arguments);
            return Cli.DONE;
        }
        if (arguments.has(RESIDUALS)) {
            throw new BadInputException("--residuals needs a NODE.");
        }
        for (TaskStatus task : runs.status(id).tasks()) {
            if (task.hasLog() || (follow && !task.state().hasEnded())) {
                console.say("==> " + task.node() + " <==");
                print(runs, task.node(), arguments);
            }
        }
        return Cli.DONE;
    }

    private void print(Runs runs, String task, Arguments arguments) {
        String id = arguments.operand(0);
        if (!arguments.has(RESIDUALS)) {
            runs.log(id, task, arguments.count(ATTEMPT, 1).orElse(0), 0, arguments.has(FOLLOW), console::raw);
            return;
        }
        console.say("iteration,name,residual");
        runs.residuals(
                id,
                task,
                batch -> batch.stream()
                        .sorted(Comparator.comparingDouble(Residual::step))
                        .forEach(each -> console.say(Value.of(each.step()).literal() + "," + each.name() + ","
                                + Value.of(each.value()).literal())));
    }
}
