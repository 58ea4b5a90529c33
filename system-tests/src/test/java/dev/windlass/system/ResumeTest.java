package dev.windlass.system;

import static dev.windlass.system.Workflows.shell;
import static dev.windlass.system.Workflows.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.windlass.client.engine.EngineConnection;
import dev.windlass.client.engine.Runs;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ResumeTest {
    @RegisterExtension
    static Product product = new Product();

    @TempDir
    Path meet;

    private static Node noted(String id, String script) {
        return shell(id, "echo " + id + " >> \"$meet/ran\"; " + script);
    }

    private List<String> ranSinceLastAsked() throws IOException {
        List<String> ran = Files.readAllLines(meet.resolve("ran"));
        Files.delete(meet.resolve("ran"));
        return ran;
    }

    @Test
    void aRunGoesOnFromItsFailedTaskWithCorrectedParameters() throws IOException {
        Path file = product.save(Workflows.of(
                        "mend",
                        List.of(
                                noted("first", "echo 1 > out/out"),
                                noted(
                                        "fails",
                                        "test ! -e litter; touch litter; echo \"limit $limit\"; test \"$limit\" -gt 1; cp in/in out/out"),
                                noted("last", "cp in/in out/out"),
                                noted("names", "echo $limit > out/out"),
                                noted("follows", "cp in/in out/out")),
                        "first.out fails.in",
                        "fails.out last.in",
                        "names.out follows.in")
                .withParameters(Map.of("meet", Value.of(meet.toString()), "limit", Value.of(1)))
                .withResults(Map.of("end", PortRef.parse("last.out"), "limit", PortRef.parse("follows.out"))));
        String id =
                product.run("run", file, "--json").exited(1).json().get("id").asString();
        assertThat(ranSinceLastAsked()).hasSize(4);

        product.run("resume", id).exited(1);
        assertThat(ranSinceLastAsked()).containsExactly("fails");
        assertThat(product.run("resume", id, "--set", "fails.script=").exited(2).err())
                .contains("\"script\" is required");

        Product.Result result = product.run("resume", id, "--set", "limit=2", "--out", "out", "--json")
                .exited(0);

        assertThat(ranSinceLastAsked()).containsExactlyInAnyOrder("fails", "last", "names", "follows");
        assertThat(result.json().get("id").asString()).isEqualTo(id);
        assertThat(result.task("fails").get("attempt").asInt()).isEqualTo(3);
        assertThat(product.folder.resolve("out/end")).hasContent("1");
        assertThat(product.folder.resolve("out/limit")).hasContent("2");
        assertThat(product.run("logs", id, "fails").out()).isEqualTo("limit 2\n");
        assertThat(product.run("status", id, "--json").json()).isEqualTo(result.json());
        assertThat(product.run("resume", id).exited(2).err()).contains("is completed");
    }

    @Test
    void aSolverGetsMoreIterations() throws IOException {
        String id = product.run("run", product.sample("cavity"), "--set", "flow.iterations=5", "--json")
                .exited(1)
                .json()
                .get("id")
                .asString();
        Product.Result result = product.run("resume", id, "--set", "flow.iterations=500", "--json")
                .exited(0);
        assertThat(Stream.of("mesh", "flow", "check")
                        .map(node -> result.task(node).get("attempt").asInt()))
                .containsExactly(1, 2, 1);
    }

    @Test
    void aCancelledRunIsResumedOnceHoweverOftenItIsAskedAndSurvivesItsEngine() throws IOException {
        String id = product.detach(product.save(Workflows.meetingIn(
                meet, Workflows.of("paused", List.of(noted("a", waitFor("go") + "touch out/out"))))));
        await().until(() -> Files.exists(meet.resolve("ran")));
        product.run("cancel", id).exited(0);
        try (EngineConnection engine = product.connect()) {
            var runs = new Runs(engine);
            RunStatus left = runs.status(id);
            Workflow workflow = runs.workflow(id);
            assertThatThrownBy(() -> runs.resume(left, workflow.withResults(Map.of("x", PortRef.parse("a.out")))))
                    .hasMessageContaining("Only parameters");

            assertThat(Stream.generate(() -> runs.resume(left, workflow).state())
                            .limit(2))
                    .containsOnly(RunState.RUNNING);
        }
        product.run("engine", "stop").exited(0);
        Files.createFile(meet.resolve("go"));

        product.run("watch", id).exited(0);
        assertThat(ranSinceLastAsked()).containsExactly("a", "a");
    }
}
