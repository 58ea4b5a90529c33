package dev.windlass.system;

import static dev.windlass.system.Ledger.gated;
import static dev.windlass.system.Ledger.step;
import static dev.windlass.system.Workflows.asking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.model.workflow.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One test for each way in which Slurm misleads or fails. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SlurmFaultTest {
    @RegisterExtension
    @Order(1)
    static final Cluster CLUSTER = new Cluster("MinJobAge=2", "MaxArraySize=3");

    @RegisterExtension
    @Order(2)
    static final Product PRODUCT = new Product();

    private Ledger ledger;

    @BeforeAll
    static void addSite() {
        CLUSTER.add(PRODUCT, "hpc").exited(0);
    }

    @BeforeEach
    void makeLedger() throws IOException {
        ledger = Ledger.in(PRODUCT.root);
    }

    private String start(Node... nodes) throws IOException {
        return PRODUCT.detach(PRODUCT.save(ledger.chain("faults", nodes)), "--site", "hpc");
    }

    private static Product.Result end(String run, int exit) {
        return PRODUCT.run("watch", run, "--json").exited(exit);
    }

    private static String job(String run) {
        return PRODUCT.awaitState(run, "a", "RUNNING").get("job").asString();
    }

    private static void awaitPurge(String job) {
        await().atMost(Duration.ofSeconds(100))
                .until(() -> CLUSTER.sh("squeue -h -t all -o %i").lines().noneMatch(job::equals));
    }

    private String count(String name) {
        return "echo x >> " + ledger.folder().resolve(name) + "; ";
    }

    @Test
    void anSbatchThatFailsButRunsIsFoundAndNotRepeated() throws Exception {
        CLUSTER.shim(
                "sbatch",
                count("sbatch")
                        + "$real \"$@\" >/dev/null; echo 'sbatch: error: Batch job submission failed: Socket timed out on send/recv operation' >&2; exit 1");
        String run = start(step("a", "sleep 3", false));
        end(run, 0);
        assertThat(ledger.lines("sbatch")).hasSize(1);
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aRestartDuringSubmitRunsTheTaskOnceEvenIfTheJobArrivesTwice() throws Exception {
        Path folder = ledger.folder();
        CLUSTER.shim(
                "sbatch",
                "if mkdir " + folder + "/first; then until [ -e " + folder
                        + "/started ]; do sleep 0.1; done; $real \"$@\" > " + folder
                        + "/late; else exec $real \"$@\"; fi");
        String run = start(gated("a"));
        await().until(() -> Files.exists(folder.resolve("first")));
        PRODUCT.killEngine();
        String job = job(run);
        await().until(() ->
                !ledger.lines("late").isEmpty() && CLUSTER.queue("%i").equals(List.of(job)));
        ledger.go();
        end(run, 0);
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aJobThatIsAcknowledgedAndVanishesIsSubmittedAgain() throws Exception {
        CLUSTER.shim("sbatch", "mkdir " + ledger.folder() + "/first && echo '999;test' || exec $real \"$@\"");
        end(start(step("a", "", false)), 0);
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aJobThatIsListedAsRunningButNeverStartedIsReplacedAndLetGo() throws Exception {
        CLUSTER.shim(
                "sbatch",
                "mkdir " + ledger.folder()
                        + "/first && sed -i 's/^setup() {/sleep 300; &/' \"${@: -1}\"; exec $real \"$@\"");
        end(start(step("a", "", false)), 0);
        await().until(() -> CLUSTER.queue("%i").isEmpty());
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aRefusedSubmitIsTriedThreeTimesAndResumeGoesOn() throws Exception {
        CLUSTER.shim("sbatch", count("sbatch") + "exec $real --licenses=none:1 \"$@\"");
        String run = start(asking(step("first", "", false), "site=local"), step("a", "", true));
        var failed = end(run, 1);
        assertThat(failed.of("a", "reason")).isEqualTo("SUBMIT");
        assertThat(failed.of("a", "message")).contains("Invalid license");
        assertThat(ledger.lines("sbatch")).hasSize(3);
        Files.delete(CLUSTER.shims.resolve("sbatch"));
        PRODUCT.run("resume", run).exited(0);
        assertThat(ledger.started()).containsExactly("first", "a");
    }

    @Test
    void aLimitOnArraysOnlyMakesThemSmaller() throws Exception {
        List<Node> nodes = IntStream.range(0, 7).mapToObj(i -> gated("t" + i)).toList();
        String run = PRODUCT.detach(PRODUCT.save(ledger.flat("arrays", nodes)), "--site", "hpc");
        ledger.awaitStarts(7);
        ledger.go();
        end(run, 0);
    }

    @Test
    void aJobThatCannotSeeTheWorkFolderRunsNothingElsewhere() throws Exception {
        CLUSTER.shim("sbatch", "sed -i 's|^run=|&/not/shared|' \"${@: -1}\"; exec $real \"$@\"");
        var failed = end(start(step("a", "", false)), 1);
        assertThat(failed.of("a", "reason")).isEqualTo("SUBMIT");
        assertThat(failed.of("a", "message")).contains("for all nodes", "/not/shared");
        assertThat(ledger.started()).isEmpty();
    }

    @Test
    void theUsersOwnSlurmSettingsAndNoisyCommandsHideNoJob() throws Exception {
        Files.writeString(
                CLUSTER.home().resolve(".bash_profile"),
                "echo '12345 welcome'; export SQUEUE_PARTITION=closed SQUEUE_NAMES=x SBATCH_WAIT=1 SBATCH_PARTITION=closed");
        CLUSTER.dropConnections();
        CLUSTER.shim("sbatch", "echo 'You have used 7 hours'; exec $real --comment=$'two\\nlines' \"$@\"");
        CLUSTER.shim(
                "squeue",
                count("polls") + "echo 'Maintenance on Friday'; $real \"$@\" | sed 's/|RUNNING|/|A_NEW_FLAG|/'");
        String run = start(gated("a"));
        job(run);
        int polls = ledger.lines("polls").size();
        await().until(() -> ledger.lines("polls").size() > polls + 1);
        // Only a job that is seen can be cancelled.
        assertThat(PRODUCT.run("cancel", run, "--json").exited(0).of("a", "attempt"))
                .isEqualTo("1");
        assertThat(CLUSTER.queue("%i")).isEmpty();
        CLUSTER.dropConnections();
    }

    @Test
    void whileTheControllerIsFrozenTasksGoOnAndNewRunsWait() throws Exception {
        String run = start(gated("a"), step("b", "", true));
        job(run);
        CLUSTER.signal("slurmctld", "STOP");
        try {
            PRODUCT.awaitTask(run, "a", task -> task.path("note").asString("").contains("Slurm does not answer"));
            ledger.go();
            end(run, 0);
            run = start(step("c", "", false));
            assertThat(PRODUCT.run("status", run, "--json").state("c")).isEqualTo("SUBMITTING");
        } finally {
            CLUSTER.signal("slurmctld", "CONT");
        }
        end(run, 0);
        assertThat(ledger.started()).containsExactly("a", "b", "c");
    }

    @Test
    void anUnreachableSiteIsWaitedForAndNotCounted() throws Exception {
        CLUSTER.signal("sshd", "STOP");
        CLUSTER.dropConnections();
        CLUSTER.signal("sshd", "KILL");
        String run = start(step("a", "", false));
        PRODUCT.awaitTask(run, "a", task -> task.path("note").asString("").contains("does not answer"));
        PRODUCT.killEngine();
        await().during(Duration.ofSeconds(4))
                .until(() -> PRODUCT.run("status", run, "--json").state("a").equals("SUBMITTING"));
        CLUSTER.start();
        assertThat(end(run, 0).of("a", "attempt")).isEqualTo("1");
    }

    @Test
    void aSolversRunIsTakenOverWhileItsSiteIsDown() throws Exception {
        String run = PRODUCT.run("run", PRODUCT.sample("cavity"), "--site", "hpc", "--hold")
                .exited(0)
                .out()
                .strip();
        CLUSTER.signal("sshd", "STOP");
        CLUSTER.dropConnections();
        CLUSTER.signal("sshd", "KILL");
        PRODUCT.killEngine();
        try {
            assertThat(PRODUCT.run("status", run, "--json").json().get("state").asString())
                    .isEqualTo("NEW");
        } finally {
            CLUSTER.start();
        }
        PRODUCT.run("resume", run).exited(0);
    }

    @Test
    void aJobThatEndedAndWasForgottenWhileTheEngineWasDownIsCollected() throws Exception {
        String run = start(step("a", Workflows.waitFor("go") + "echo bad >&2; exit 3", false), step("b", "", true));
        String job = job(run);
        PRODUCT.killEngine();
        ledger.go();
        await().until(() -> CLUSTER.sh("find " + CLUSTER.home() + " -name 0-1.end -lname '3 *'")
                .contains("end"));
        CLUSTER.sh("scancel " + job);
        awaitPurge(job);
        var failed = end(run, 1);
        assertThat(failed.of("a", "reason")).isEqualTo("SOLVER_ERROR");
        assertThat(failed.of("a", "message")).contains("exit status 3", "bad");
        assertThat(failed.of("a", "folder")).startsWith("cluster:/");
        assertThat(failed.state("b")).isEqualTo("SKIPPED");
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aJobThatSomebodyCancelsIsNeitherRetriedNorBelievedEvenOnceItIsForgotten() throws Exception {
        String run = start(step(
                "a",
                "trap 'echo claims > out/out; exit 0' TERM; sleep 1; touch \"$meet/up\"; sleep 300 & wait",
                false));
        String job = job(run);
        await().until(() -> Files.exists(ledger.folder().resolve("up")));
        PRODUCT.killEngine();
        CLUSTER.sh("scancel " + job);
        awaitPurge(job);
        assertThat(end(run, 1).of("a", "message")).contains("cancelled on the site");
        assertThat(ledger.started()).containsExactly("a");
    }

    @Test
    void aQueuedJobThatSomebodyCancelsIsNotSubmittedAgain() throws Exception {
        String run = start(asking(step("a", "", false), "partition=closed"));
        CLUSTER.sh("scancel "
                + PRODUCT.awaitTask(run, "a", task -> task.has("job"))
                        .get("job")
                        .asString());
        assertThat(end(run, 1).of("a", "message")).contains("cancelled on the site");
    }

    @Test
    void aFailedNodeIsRetriedInAFreshFolderWhileTheOldJobWritesOn() throws Exception {
        String work = "if mkdir \"$meet/first\"; then echo old; until [ -e \"$meet/go\" ]; do echo old > out/out; touch"
                + " litter; sleep 0.05; done; else echo new; sleep 0.3; [ ! -e litter ]; fi";
        String run = start(step("a", work, false));
        String node = CLUSTER.sh("squeue -h -o %N -j " + job(run));
        await().until(() -> Files.exists(ledger.folder().resolve("first")));
        CLUSTER.signal(node, "KILL");
        CLUSTER.sh("scontrol update node=" + node + " state=down reason=test");
        var done = PRODUCT.run("watch", run, "--out", "o", "--json").exited(0);
        assertThat(done.of("a", "warning")).contains("node failure", node);
        assertThat(PRODUCT.folder.resolve("o/out")).hasContent("a");
        assertThat(PRODUCT.run("logs", run, "a", "--attempt", 1).out()).isEqualTo("old\n");
        assertThat(ledger.started()).containsExactly("a", "a");
        ledger.go();
        CLUSTER.start();
    }

    @Test
    void runningOutOfMemoryIsNamedAndMoreCanBeGivenOnResuming() throws Exception {
        String hog = "[ \"$SLURM_MEM_PER_NODE\" -gt 100 ] || { x=$(head -c 60M /dev/zero | tr '\\0' x); sleep 30; }";
        String run = start(asking(step("a", hog, false), "memory=20 MB"));
        assertThat(end(run, 1).of("a", "reason")).isEqualTo("MEMORY");
        PRODUCT.run("resume", run, "--resource", "a.memory=1 GB").exited(0);
    }

    @Test
    void aForgottenJobIsWaitedForWhileItShowsSignsOfLife() throws Exception {
        String run = start(gated("a"));
        job(run);
        CLUSTER.shim("squeue", count("polls"));
        await().until(() -> ledger.lines("polls").size() > 4);
        ledger.go();
        assertThat(end(run, 0).of("a", "attempt")).isEqualTo("1");
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aStrangersJobWithTheSameIdIsNeitherAwaitedNorCancelled() throws Exception {
        String run = start(step("a", "if mkdir \"$meet/first\"; then sleep 300; fi", false));
        String job = job(run);
        await().until(() -> Files.exists(ledger.folder().resolve("first")));
        PRODUCT.killEngine();
        CLUSTER.signal("slurmctld", "KILL");
        CLUSTER.sh("rm -r " + CLUSTER.root + "/state/*; echo FirstJobId=" + job + " >> " + CLUSTER.slurmConfig());
        ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains(CLUSTER.root + "/spool/"))
                .flatMap(script -> Stream.of(script.parent().stream(), Stream.of(script), script.descendants()))
                .flatMap(each -> each)
                .filter(process -> process.pid() != 1)
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        for (int node = 1; node <= 4; node++) {
            CLUSTER.signal("n" + node, "KILL");
        }
        CLUSTER.start();
        assertThat(CLUSTER.sh("sbatch --parsable --hold -o /dev/null --wrap true"))
                .isEqualTo(job);

        assertThat(end(run, 0).of("a", "warning")).contains("vanished");
        assertThat(CLUSTER.queue("%i")).contains(job);
    }
}
