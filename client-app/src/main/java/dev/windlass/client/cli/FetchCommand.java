package dev.windlass.client.cli;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.workflow.PortRef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(description = "Writes a run's results, or any of its outputs, into a folder.")
final class FetchCommand extends AboutRunCommand {
    @CommandLine.Parameters(
            index = "1..*",
            paramLabel = "NAME",
            description = "A result's name, or NODE.PORT; otherwise all results.")
    List<String> names = new ArrayList<>();

    @CommandLine.Option(names = "--out", paramLabel = "DIR", description = "The folder (default: this one).")
    Path out = Path.of(".");

    @CommandLine.Option(
            names = "--workflow",
            paramLabel = "FILE",
            description = "Writes the workflow as it was run, instead.")
    Optional<Path> workflow = Optional.empty();

    FetchCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        RunStatus run = session.runs().status(id);
        boolean all = true;
        if (workflow.isPresent()) {
            WorkflowFile.write(workflow.get(), session.runs().workflow(id));
        } else {
            Map<String, PortRef> wanted = wanted(run);
            all = session.resultFolder(out).write(run, wanted, console::say);
        }
        console.answer(() -> RunReport.json(run), List::of);
        return all ? Cli.DONE : Cli.FAILED;
    }

    private Map<String, PortRef> wanted(RunStatus run) {
        var known = new LinkedHashMap<>(run.results());
        for (TaskStatus task : run.tasks()) {
            task.outcome().outputs().keySet().stream()
                    .map(port -> new PortRef(task.node(), port))
                    .forEach(port -> known.putIfAbsent(port.toString(), port));
        }
        if (names.isEmpty() && run.results().isEmpty()) {
            throw new BadInputException("Run " + id + " names no results, so say which output to fetch. "
                    + Wording.alternatives("", known.keySet()));
        }
        var wanted = new LinkedHashMap<String, PortRef>();
        for (String name : names) {
            wanted.put(
                    name,
                    Optional.ofNullable(known.get(name))
                            .orElseThrow(() -> new BadInputException("Run " + id + " has made nothing called \"" + name
                                    + "\". " + Wording.alternatives(name, known.keySet()))));
        }
        return names.isEmpty() ? run.results() : wanted;
    }
}
