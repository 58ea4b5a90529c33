package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.model.table.Table;
import dev.windlass.model.table.TableReader;
import dev.windlass.model.workflow.Node;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real OpenFOAM on several ranks, and at the end of its time. */
class ParallelFlowTest {
    @RegisterExtension
    @Order(1)
    static final Cluster CLUSTER = new Cluster();

    @RegisterExtension
    @Order(2)
    static final Product PRODUCT = new Product();

    private static String overdue;

    /** Slurm takes a minute or more to end a job, so this one starts first and is looked at last. */
    @BeforeAll
    static void addSiteAndStartAJobThatOverruns() throws IOException {
        CLUSTER.add(PRODUCT, "hpc").exited(0);
        Node stubborn = Workflows.shell("a", "trap 'echo claims > out/out; exit 0' TERM; sleep 600 & wait");
        overdue = PRODUCT.detach(
                PRODUCT.save(Workflows.of("overdue", List.of(Workflows.asking(stubborn, "time=10 s")))),
                "--site",
                "hpc");
        CLUSTER.sh("scontrol update job="
                + PRODUCT.awaitState(overdue, "a", "RUNNING").get("job").asString() + " EndTime=now+2");
    }

    @AfterAll
    static void aTaskThatExitsWellAtItsTimeLimitHasFailed() {
        var end = PRODUCT.run("watch", overdue, "--json").exited(1);
        assertThat(end.of("a", "reason")).isEqualTo("TIME_LIMIT");
        assertThat(end.of("a", "attempt")).isEqualTo("1");
    }

    private static double error(String out, int reynolds) throws IOException {
        Table profile = TableReader.read(PRODUCT.folder.resolve(out, "centreline.csv"));
        return Ghia.largestError(reynolds, profile.numbers(0), profile.numbers(1));
    }

    @Test
    void twoRanksOnThisMachineSolveTheCavityAndLeaveOneCase() throws Exception {
        PRODUCT.environment.put("WINDLASS_ENGINE_CORES", "2");
        String run = PRODUCT.run(
                        "run", PRODUCT.sample("cavity"), "--resource", "flow.cores=2", "--out", "here", "--json")
                .exited(0)
                .json()
                .get("id")
                .asString();
        assertThat(error("here", 100)).isLessThan(0.01);
        assertThat(PRODUCT.run("logs", run, "flow").out()).contains("nProcs : 2");
        PRODUCT.run("fetch", run, "flow.field", "--out", "here").exited(0);
        assertThat(PRODUCT.folder.resolve("here/flow.field/processor0")).doesNotExist();
    }

    @Test
    void anotherMpisLauncherIsFoundOut() throws Exception {
        CLUSTER.shim("copies", "shift 2; \"$@\"; exit 0");
        CLUSTER.add(PRODUCT, "wrong").exited(0);
        PRODUCT.run("site", "solver", "wrong", "openfoam", "--launcher", "copies")
                .exited(0);
        var run = PRODUCT.run(
                "run",
                PRODUCT.sample("cavity"),
                "--site",
                "wrong",
                "--resource",
                "flow.cores=2",
                "--no-cache",
                "--json");
        assertThat(run.exited(1).of("flow", "message")).contains("another MPI");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void nearItsTimeLimitTheSolverSavesAndGoesOnInANewJob(int ranks) throws Exception {
        String run = PRODUCT.detach(
                PRODUCT.sample("cavity"),
                "--site",
                "hpc",
                "--set",
                "cells=" + (78 + ranks),
                "--resource",
                "flow.cores=" + ranks,
                "--resource",
                "flow.time=10 min");

        await().pollInterval(Duration.ofMillis(20))
                .until(() -> !CLUSTER.sh("grep -rlx 'Time = 20' --include='*.log' " + CLUSTER.home() + " || :")
                        .isEmpty());
        String first = CLUSTER.sh("readlink " + CLUSTER.work() + "/hpc-*/runs/*/state/1-1.claim | cut -d' ' -f1");
        // What --signal has Slurm do, which it would only after nine minutes.
        assertThat(CLUSTER.sh("scontrol write batch_script " + first + " -")).contains("--signal=B:USR1@60");
        CLUSTER.sh("scancel --batch --signal=USR1 " + first);

        var end = PRODUCT.run("watch", run, "--out", "saved", "--json").exited(0);
        assertThat(end.of("flow", "attempt")).isEqualTo("2");
        assertThat(end.of("flow", "job")).isNotEqualTo(first);
        IntFunction<List<Integer>> iterations = attempt -> PRODUCT.run("logs", run, "flow", "--attempt", attempt)
                .out()
                .lines()
                .filter(line -> line.matches("Time = \\d+"))
                .map(line -> Integer.parseInt(line.substring("Time = ".length())))
                .toList();

        assertThat(iterations.apply(2).getFirst()).isEqualTo(iterations.apply(1).getLast() + 1);
        assertThat(error("saved", 100)).isLessThan(0.01);
    }
}
