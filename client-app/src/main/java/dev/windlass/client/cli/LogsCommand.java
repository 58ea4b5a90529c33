package dev.windlass.client.cli;

import dev.windlass.client.engine.Runs;
import dev.windlass.model.BadInputException;
import dev.windlass.model.run.Residual;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.Comparator;
import picocli.CommandLine;

@CommandLine.Command(description = "Prints what a run's tasks wrote.")
final class LogsCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "RUN", description = "The run's id.")
    String id = "";

    @CommandLine.Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NODE",
            description = "One node; otherwise all, each under a heading.")
    String node = "";

    @CommandLine.Option(
            names = {"-f", "--follow"},
            description = "Goes on until the task ends.")
    boolean follow;

    @CommandLine.Option(
            names = "--residuals",
            description = "Prints the residuals as CSV instead, until the task ends.")
    boolean residuals;

    LogsCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        Runs runs = session.runs();
        if (!node.isEmpty()) {
            print(runs, node);
            return Cli.DONE;
        }
        if (residuals) {
            throw new BadInputException("--residuals needs a NODE.");
        }
        for (TaskStatus task : runs.status(id).tasks()) {
            if (task.attempt() > 0 || (follow && !task.state().hasEnded())) {
                console.say("==> " + task.node() + " <==");
                print(runs, task.node());
            }
        }
        return Cli.DONE;
    }

    private void print(Runs runs, String task) {
        if (!residuals) {
            runs.log(id, task, 0, follow, console::raw);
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
