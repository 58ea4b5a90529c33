package dev.windlass.system;

import static dev.windlass.system.Workflows.cached;
import static dev.windlass.system.Workflows.node;
import static dev.windlass.system.Workflows.shell;
import static dev.windlass.system.Workflows.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.client.engine.EngineConnection;
import dev.windlass.client.engine.History;
import dev.windlass.client.engine.Runs;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.run.TaskState;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.PortRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Only what changed runs again; what ran can be traced; and cleaning takes nothing that is needed. */
class CacheTest {
    @RegisterExtension
    static Product product = new Product();

    @TempDir
    Path meet;

    @BeforeEach
    void forgetEverything() {
        product.environment.clear();
        product.run("clean", "--forget-older-than", "0").exited(0);
    }

    private static Product.Result run(Path file, String... more) {
        return product.run(Stream.concat(Stream.of("run", file, "--json", "--out", "out"), Stream.of(more))
                        .toArray())
                .exited(0);
    }

    private static List<String> ran(Product.Result result) {
        return result.json()
                .get("tasks")
                .valueStream()
                .filter(task -> task.get("attempt").asInt() > 0)
                .map(task -> task.get("node").asString())
                .toList();
    }

    private static String id(Product.Result result) {
        return result.json().get("id").asString();
    }

    private static String forecast(Path file, String... more) {
        return product.run(Stream.concat(Stream.of("run", file, "--dry-run"), Stream.of(more))
                        .toArray())
                .exited(0)
                .out()
                .replaceAll(" +", " ");
    }

    @Test
    void aRerunIsWhollyCachedWhereverItIsAndWhateverItsTimeStamps() throws IOException {
        Path file = product.sample("cavity");
        assertThat(forecast(file)).contains("flow will run it has not completed before");
        Product.Result first = run(file);
        String profile = Product.read(product.folder.resolve("out/centreline.csv"));
        Files.delete(product.folder.resolve("out/centreline.csv"));
        Path moved =
                Files.move(file.getParent(), product.folder.resolve("moved")).resolve("cavity.json");
        Files.setLastModifiedTime(moved.resolveSibling("ghia.csv"), FileTime.fromMillis(0));

        Product.Result second = run(moved);

        assertThat(ran(first)).containsExactly("mesh", "flow", "centreline", "check");
        assertThat(ran(second)).isEmpty();
        assertThat(second.task("flow").get("cached").asBoolean()).isTrue();
        assertThat(run(moved).task("flow").get("cachedFrom").asString()).isEqualTo(id(first));
        assertThat(product.folder.resolve("out/centreline.csv")).hasContent(profile);
        assertThat(ran(run(moved, "--no-cache"))).isEqualTo(ran(first));
        product.run("clean", "--forget", id(first)).exited(0);
        assertThat(product.run("logs", id(second), "flow").exited(0).out()).contains("SIMPLE solution converged");
    }

    @Test
    void aChangeRunsWhatItReachesAndTheForecastSaysWhy() throws IOException {
        Path file = product.sample("cavity");
        String first = id(run(file));

        assertThat(forecast(file, "--set", "reynolds=400").lines())
                .containsExactly(
                        "mesh cached run " + first + " did the same work",
                        "flow will run viscosity changed from 0.01 to 0.0025",
                        "centreline may run it depends on what comes from flow",
                        "ghia input",
                        "check will run enforce changed from true to false; case changed from 100 to 400");
        assertThat(product.run("runs", "--json").json()).hasSize(1);
        assertThat(ran(run(file, "--set", "reynolds=400"))).containsExactly("flow", "centreline", "check");

        // The same size and time stamp, but other content.
        Path table = file.resolveSibling("ghia.csv");
        FileTime stamp = Files.getLastModifiedTime(table);
        Files.setLastModifiedTime(Files.writeString(table, Product.read(table).replace("-0.2109", "-0.2108")), stamp);
        assertThat(forecast(file, "--set", "reynolds=400")).contains("check will run the input reference changed");
        assertThat(ran(run(file))).containsExactly("check");
    }

    @Test
    void anotherBuildOfTheSolverRunsItAgain() throws IOException {
        Path file = product.save(Workflows.of("solver", List.of(node("mesh", "block-mesh", ""))));
        run(file);
        Path other = Files.copy(Path.of("/usr/bin/simpleFoam"), meet.resolve("simpleFoam"));
        Files.write(other, new byte[] {0}, StandardOpenOption.APPEND);
        product.environment.putAll(
                Map.of("PATH", meet + ":" + System.getenv("PATH"), "WM_PROJECT_DIR", "/usr/share/openfoam"));

        assertThat(forecast(file)).contains("the solver's program changed");
        assertThat(ran(run(file))).containsExactly("mesh");
    }

    @Test
    void aScriptIsCachedOnlyWhenMarkedAndAFailureNever() throws IOException {
        Path outside = Files.writeString(meet.resolve("outside"), "1");
        Path file = product.save(Workflows.meetingIn(
                meet,
                Workflows.of(
                        "scripts",
                        List.of(
                                shell("reads", "cp \"$meet/outside\" out/out"),
                                cached(shell("pure", "grep -v 3 in/in > out/out"), true),
                                cached(node("never", "block-mesh", ""), false)),
                        "reads.out pure.in")));
        run(file);

        assertThat(forecast(file))
                .contains("reads will run a script can read anything", "pure may run", "never will run it is marked");
        assertThat(ran(run(file))).containsExactly("reads", "never");
        Files.writeString(outside, "2");
        assertThat(ran(run(file))).contains("pure");
        Files.writeString(outside, "3");
        for (int time = 0; time < 2; time++) {
            assertThat(ran(product.run("run", file, "--json").exited(1))).contains("pure");
        }
    }

    @Test
    void aResultCanBeTracedToItsInputs() throws IOException {
        Path file = product.sample("cavity");
        run(file);
        JsonNode tasks = product.run("provenance", id(run(file)), "centreline.csv")
                .exited(0)
                .json();

        assertThat(tasks.valueStream().map(task -> task.get("node").asString()))
                .containsExactly("mesh", "flow", "centreline");
        JsonNode work = tasks.get(1).get("work");
        assertThat(work.get("solver").asString()).matches("OpenFOAM \\d+");
        assertThat(work.at("/commands/0/0").asString()).isEqualTo("simpleFoam");
        assertThat(work.at("/parameters/viscosity").asDouble()).isEqualTo(0.01);
        assertThat(work.at("/inputs/case")).isEqualTo(tasks.get(0).at("/made/mesh"));
        assertThat(tasks.get(2).at("/made/table").asString())
                .endsWith(
                        Digest.of(product.folder.resolve("out/centreline.csv")).sha256());
    }

    @Test
    void cleaningTakesOnlyWhatOlderRunsMadeAlongTheWay() throws IOException {
        Path file = product.save(Workflows.of(
                        "bulky",
                        List.of(
                                cached(shell("bulk", "mkdir out/out; yes $n | head -c 1000000 > out/out/data"), true),
                                cached(shell("digest", "head -n 1 in/in/data > out/out"), true)),
                        "bulk.out digest.in")
                .withParameters(Map.of("n", Value.of(1)))
                .withResults(Map.of("n", PortRef.parse("digest.out"))));
        String older = id(run(file));
        run(file, "--set", "n=2");

        assertThat(product.run("clean", "--json")
                        .exited(0)
                        .json()
                        .get("freedBytes")
                        .asLong())
                .isBetween(1_000_000L, 1_100_000L);

        product.run("fetch", older, "--out", "older").exited(0);
        assertThat(product.folder.resolve("older/n")).hasContent("1");
        product.run("fetch", older, "bulk.out").exited(2);
        assertThat(ran(run(file, "--set", "n=2"))).isEmpty();
        assertThat(ran(run(file))).containsExactly("bulk");
    }

    @Test
    void cleaningAgainAndAgainSparesALiveRun() throws IOException {
        var nodes = new ArrayList<>(List.of(shell("n0", "mkdir out/out; echo start > out/out/0")));
        IntStream.rangeClosed(1, 150)
                .forEach(i -> nodes.add(shell(
                        "n" + i,
                        (i == 150 ? waitFor("go") : "") + "cp -r in/in out/out; echo " + i + " > out/out/last")));
        Path file = product.save(Workflows.meetingIn(
                        meet,
                        Workflows.of(
                                "live",
                                nodes,
                                IntStream.range(0, 150)
                                        .mapToObj(i -> "n" + i + ".out n" + (i + 1) + ".in")
                                        .toArray(String[]::new)))
                .withResults(Map.of("end", PortRef.parse("n150.out"))));
        try (EngineConnection engine = product.connect()) {
            var runs = new Runs(engine);
            String id = product.detach(file);
            await().pollInterval(Duration.ofMillis(1)).until(() -> {
                new History(engine).clean(List.of(), Long.MAX_VALUE);
                return runs.status(id).task("n150").orElseThrow().state() != TaskState.WAITING;
            });
            assertThat(product.run("clean", "--forget", id).exited(2).err()).contains("has not ended");
            Files.createFile(meet.resolve("go"));

            product.run("watch", id, "--out", "live").exited(0);
            assertThat(product.folder.resolve("live/end/0")).hasContent("start");
        }
    }
}
