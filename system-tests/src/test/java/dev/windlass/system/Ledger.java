package dev.windlass.system;

import static org.awaitility.Awaitility.await;

import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A folder in which scripts write down that they have run, and wait for the test's word. */
record Ledger(Path folder) {

    static Ledger in(Path parent) throws IOException {
        return new Ledger(Files.createTempDirectory(parent, "ledger"));
    }

    /** A script that writes its id down, does {@code work}, and passes on its input with its id added. */
    static Node step(String id, String work, boolean hasInput) {
        return Workflows.shell(
                id,
                "echo " + id + " >> \"$meet/started\"; " + work + "\n{ " + (hasInput ? "cat in/in; " : "") + "echo "
                        + id + "; } > out/out");
    }

    /** A step with no input that waits for {@link #go}. */
    static Node gated(String id) {
        return step(id, "until [ -e \"$meet/go\" ]; do sleep 0.1; done", false);
    }

    /** Each node feeds the next, and the last gives the result "out". */
    Workflow chain(String name, Node... nodes) {
        return flat(name, List.of(nodes))
                .withLinks(IntStream.range(1, nodes.length)
                        .mapToObj(i ->
                                new Link(new PortRef(nodes[i - 1].id(), "out"), new PortRef(nodes[i].id(), "in")))
                        .toList())
                .withResults(Map.of("out", new PortRef(nodes[nodes.length - 1].id(), "out")));
    }

    Workflow flat(String name, List<Node> nodes) {
        return Workflows.meetingIn(folder, Workflows.of(name, nodes));
    }

    List<String> started() {
        return lines("started");
    }

    List<String> lines(String file) {
        return Files.exists(folder.resolve(file))
                ? Product.read(folder.resolve(file)).lines().toList()
                : List.of();
    }

    void awaitStarts(int count) {
        await().until(() -> started().size() >= count);
    }

    void go() throws IOException {
        Files.createFile(folder.resolve("go"));
    }
}
