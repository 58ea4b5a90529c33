package dev.windlass.client.cli;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.workflow.PortRef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Option;

final class FetchCommand extends Command {
    private static final Option WORKFLOW =
            Syntax.option("workflow", "FILE", "Writes the workflow as it was run, instead.");

    FetchCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Writes a run's results, or the outputs named as NODE.PORT, into a folder.",
                        "RUN [NAME…]",
                        Syntax.OUT,
                        WORKFLOW,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);
        String id = arguments.operand(0);
        Optional<Path> workflow = arguments.path(WORKFLOW);
        RunStatus run = session.runs().status(id);
        boolean all = true;
        if (workflow.isPresent()) {
            WorkflowFile.write(workflow.get(), session.runs().workflow(id));
        } else {
            Map<String, PortRef> wanted =
                    wanted(run, arguments.operands().stream().skip(1).toList());
            all = session.resultFolder(arguments.path(Syntax.OUT).orElse(Path.of(".")))
                    .write(run, wanted, console::say);
        }
        console.answer(() -> RunReport.json(run), List::of);
        return all ? Cli.DONE : Cli.FAILED;
    }

    private static Map<String, PortRef> wanted(RunStatus run, List<String> names) {
        var known = new LinkedHashMap<>(run.results());
        for (TaskStatus task : run.tasks()) {
            task.outcome().outputs().keySet().stream()
                    .map(port -> new PortRef(task.node(), port))
                    .forEach(port -> known.putIfAbsent(port.toString(), port));
        }
        if (names.isEmpty() && run.results().isEmpty()) {
            throw new BadInputException("Run " + run.id() + " names no results, so say which output to fetch. "
                    + Wording.alternatives("", known.keySet()));
        }
        var wanted = new LinkedHashMap<String, PortRef>();
        for (String name : names) {
            wanted.put(
                    name,
                    Optional.ofNullable(known.get(name))
                            .orElseThrow(() -> new BadInputException("Run " + run.id() + " holds nothing called \""
                                    + name + "\". " + Wording.alternatives(name, known.keySet()))));
        }
        return names.isEmpty() ? run.results() : wanted;
    }
}
