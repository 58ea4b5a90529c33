package dev.windlass.client.cli;

import dev.windlass.model.Wording;
import dev.windlass.model.site.SiteLoad;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

final class SiteShowCommand extends Command {

    SiteShowCommand(Session session) {
        super(session, new Syntax("Shows a site's nodes and queue.", "NAME", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(true);
        SiteLoad load = session.sites().load(arguments.operand(0));
        console.answer(() -> json(load), () -> lines(load));
        return Cli.DONE;
    }

    private static Value json(SiteLoad load) {
        return new EntriesBuilder()
                .put(
                        "nodes",
                        Value.list(
                                load.nodes(),
                                node -> new EntriesBuilder()
                                        .put("name", node.name())
                                        .put("partitions", Value.list(node.partitions(), Value::of))
                                        .put("state", node.state())
                                        .put("cpus", node.cpus())
                                        .put("busyCpus", node.busyCpus())
                                        .put("gpus", node.gpus())
                                        .put("busyGpus", node.busyGpus())
                                        .put("megabytes", node.megabytes())
                                        .build()))
                .put(
                        "queue",
                        Value.list(
                                load.queue(),
                                job -> new EntriesBuilder()
                                        .put("id", job.id())
                                        .put("user", job.user())
                                        .put("name", job.name())
                                        .put("partition", job.partition())
                                        .put("state", job.state())
                                        .put("cpus", job.cpus())
                                        .put("time", job.time())
                                        .put("where", job.where())
                                        .build()))
                .build();
    }

    private static List<String> lines(SiteLoad load) {
        var nodes = new ArrayList<>(List.of(List.of("NODE", "STATE", "CPUS", "GPUS", "MEMORY", "PARTITIONS")));
        load.nodes()
                .forEach(node -> nodes.add(List.of(
                        node.name(),
                        node.state(),
                        node.busyCpus() + "/" + node.cpus(),
                        node.busyGpus() + "/" + node.gpus(),
                        Wording.size(node.megabytes() << 20),
                        String.join(", ", node.partitions()))));
        var queue = new ArrayList<>(List.of(List.of("JOB", "USER", "STATE", "CPUS", "TIME", "WHERE", "NAME")));
        load.queue()
                .forEach(job -> queue.add(List.of(
                        job.id(),
                        job.user(),
                        job.state(),
                        Integer.toString(job.cpus()),
                        job.time(),
                        job.where(),
                        job.name())));
        var lines = new ArrayList<>(List.of(load.brief() + ".", ""));
        lines.addAll(Console.table(nodes));
        if (!load.queue().isEmpty()) {
            lines.add("");
            lines.addAll(Console.table(queue));
        }
        return lines;
    }
}
