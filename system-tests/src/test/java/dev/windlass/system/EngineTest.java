package dev.windlass.system;

import static dev.windlass.system.Workflows.shell;
import static dev.windlass.system.Workflows.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.api.local.Home;
import dev.windlass.client.engine.EngineConnection;
import dev.windlass.model.workflow.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The engine as a process: starting, sharing cores, cancelling, dying, leaving, and who may call it. */
class EngineTest {
    @RegisterExtension
    static Product product = new Product();

    @TempDir
    Path meet;

    @BeforeEach
    void useTwoCores() {
        product.environment.clear();
        product.environment.put("WINDLASS_ENGINE_CORES", "2");
    }

    private Path save(String name, List<Node> nodes, String... links) throws IOException {
        return product.save(Workflows.meetingIn(meet, Workflows.of(name, nodes, links)));
    }

    private static Node withCores(Node node, int cores) {
        return Workflows.asking(node, "cores=" + cores);
    }

    @Test
    void independentTasksRunTogetherButNeverOnMoreCoresThanThereAre() throws IOException {
        IntFunction<String> counted = cores ->
                "echo " + cores + " >> \"$meet/use\"; sleep 0.1; echo -" + cores + " >> \"$meet/use\"; touch out/out";
        var nodes = new ArrayList<>(List.of(
                shell("a", "touch \"$meet/a\"; " + waitFor("b") + counted.apply(1)),
                shell("b", "touch \"$meet/b\"; " + waitFor("a") + counted.apply(1)),
                withCores(shell("wide", counted.apply(2)), 2)));
        IntStream.range(0, 6).forEach(i -> nodes.add(shell("n" + i, counted.apply(1))));

        product.run("run", save("parallel", nodes)).exited(0);

        int[] inUse = Files.readAllLines(meet.resolve("use")).stream()
                .mapToInt(Integer::parseInt)
                .toArray();
        Arrays.parallelPrefix(inUse, Integer::sum);
        assertThat(IntStream.of(inUse).max()).hasValue(2);
        assertThat(product.run("run", save("greedy", List.of(withCores(shell("a", ":"), 3))))
                        .exited(2)
                        .err())
                .contains("asks for 3 cores, and this machine has 2");
    }

    @Test
    void cancelEndsTheWholeProcessTree() throws IOException {
        String id =
                product.detach(save("tree", List.of(shell("a", """
                note() { echo $1 >> "$meet/pids"; }
                sleep 600 & note $!
                (setsid sleep 600 & note $!)
                (env -i timeout 600 sleep 600 & note $!)
                env -i setsid sleep 600 & note $!
                (trap '' TERM; exec sleep 600) & note $!
                touch "$meet/ready"; wait
                """), shell("b", "cp in/in out/out")), "a.out b.in"));
        await().until(() -> Files.exists(meet.resolve("ready")));
        List<Long> pids = Files.readAllLines(meet.resolve("pids")).stream()
                .map(Long::valueOf)
                .toList();
        await().untilAsserted(() -> assertThat(pids).hasSize(5).allMatch(Product::isRunning));
        var watcher = product.start("watch", id);

        Product.Result result = product.run("cancel", id, "--json").exited(0);

        assertThat(pids).noneMatch(Product::isRunning);
        assertThat(List.of(result.json().get("state").asString(), result.state("a"), result.state("b")))
                .containsOnly("CANCELLED");
        watcher.join().exited(1);
    }

    @Test
    void whatATaskLeavesInTheBackgroundIsEnded() throws IOException {
        product.run("run", save("stray", List.of(shell("a", "sleep 600 & echo $! > \"$meet/pid\"; touch out/out"))))
                .exited(0);
        await().until(() -> !Product.isRunning(
                Long.parseLong(Product.read(meet.resolve("pid")).strip())));
    }

    @Test
    void aTaskOutlivesAKilledEngineAndTheLogGoesOnWithoutAGap() throws IOException {
        String id = product.detach(save(
                "killed",
                List.of(
                        shell("a", "echo one; echo a >> \"$meet/ran\"; " + waitFor("go") + "echo two; touch out/out"),
                        shell("b", "echo b >> \"$meet/ran\"; cp in/in out/out")),
                "a.out b.in"));
        await().until(() -> Files.exists(meet.resolve("ran")));
        var log = product.start("logs", id, "a", "--follow");
        long first = product.enginePid();

        ProcessHandle.of(first).orElseThrow().destroyForcibly();
        await().until(() -> !Product.isRunning(first));
        assertThat(product.run("status", id, "--json").exited(0).state("a")).isEqualTo("RUNNING");
        Files.createFile(meet.resolve("go"));

        product.run("watch", id).exited(0);
        assertThat(meet.resolve("ran")).hasContent("a\nb");
        assertThat(log.join().exited(0).out()).isEqualTo("one\ntwo\n");
    }

    @Test
    void killedAgainAndAgainTheEngineRunsEachTaskOnce() throws Exception {
        int count = 240;
        List<Node> nodes = IntStream.range(0, count)
                .mapToObj(i -> shell(
                        "n" + i, "echo " + i + " >> \"$meet/ran\"; " + (i < 3 ? "touch out/out" : "cp in/in out/out")))
                .toList();
        Path ran = Files.createFile(meet.resolve("ran"));
        String id = product.detach(save(
                "storm",
                nodes,
                IntStream.range(3, count)
                        .mapToObj(i -> "n" + (i - 3) + ".out n" + i + ".in")
                        .toArray(String[]::new)));
        var random = new Random(1);
        int kills = 0;
        try (EngineConnection engine = product.connect()) {
            for (int done = 0; done < count - 30; done = Files.readAllLines(ran).size(), kills++) {
                long pid = engine.start().pid();
                int next = done + 1 + random.nextInt(25);
                await().pollInterval(Duration.ofMillis(1))
                        .until(() -> Files.readAllLines(ran).size() >= next);
                ProcessHandle.of(pid).orElseThrow().destroyForcibly();
                await().until(() -> !Product.isRunning(pid));
            }
        }

        product.run("watch", id).exited(0);
        assertThat(kills).isPositive();
        assertThat(Files.readAllLines(ran))
                .map(Integer::valueOf)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, count).boxed().toList());
    }

    @Test
    void aTaskCanBeInterruptedAsAnywhereElse() throws IOException {
        product.run("run", save("signal", List.of(shell("a", "trap 'touch out/out' INT; kill -INT $$"))))
                .exited(0);
    }

    @Test
    void aTaskWhoseProcessesVanishedIsLostNotRunningForEver() throws IOException {
        Product.Result result = product.run("run", save("vanish", List.of(shell("a", "kill -KILL 0"))), "--json")
                .exited(1);
        assertThat(result.task("a").get("reason").asString()).isEqualTo("LOST");
    }

    @Test
    void clientsThatComeAtOnceShareOneEngine() {
        product.run("engine", "stop").exited(0);
        assertThat(product.run("engine", "status", "--json")
                        .exited(0)
                        .json()
                        .get("running")
                        .asBoolean())
                .isFalse();
        var starts = Stream.generate(() -> product.start("engine", "start", "--json"))
                .limit(4)
                .toList();
        assertThat(starts.stream()
                        .map(start -> start.join().exited(0).json().get("pid").asLong())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void theEngineLeavesWhenIdleButNotUnderARun() throws IOException {
        product.run("engine", "stop").exited(0);
        product.environment.put("WINDLASS_IDLE_SECONDS", "2");
        product.detach(save(
                "slow",
                List.of(shell("a", "sleep 5; touch out/out"), shell("b", "cp in/in out/out; touch \"$meet/done\"")),
                "a.out b.in"));
        long pid = product.enginePid();
        await().until(() -> !Product.isRunning(pid));
        assertThat(meet.resolve("done")).exists();
    }

    @Test
    void anEngineThatCannotStartSaysWhy() {
        product.run("engine", "stop").exited(0);
        product.environment.put("WINDLASS_ENGINE_CORES", "all");
        assertThat(product.run("runs").exited(1).err())
                .contains("could not start", "WINDLASS_ENGINE_CORES must be a whole number");
    }

    @Test
    void noOtherHostCanCallTheEngine() throws IOException {
        Path process = Path.of("/proc", Long.toString(product.enginePid()));
        var sockets = new ArrayList<String>();
        try (Stream<Path> open = Files.list(process.resolve("fd"))) {
            for (Path descriptor : open.filter(Files::exists).toList()) {
                sockets.add(Files.readSymbolicLink(descriptor).toString());
            }
        }
        List<String> inodes = sockets.stream()
                .filter(target -> target.startsWith("socket:"))
                .map(target -> " " + target.replaceAll("\\D", ""))
                .toList();
        assertThat(inodes).isNotEmpty().allMatch(Product.read(process.resolve("net/unix"))::contains, "a Unix socket");
    }

    @Test
    void noOtherUserCanCallTheEngine() throws IOException {
        product.enginePid();
        Path socket = Home.at(product.home).socket();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(socket.getParent())))
                .isEqualTo("rwx------");
        Assumptions.assumeTrue(
                System.getProperty("user.name").equals("root") || System.getenv("CI") != null,
                "only root can act as another user");
        // As a careless umask would leave it.
        Files.setPosixFilePermissions(socket, PosixFilePermissions.fromString("rwxrwxrwx"));
        List<String> connect = List.of(
                "perl",
                "-MIO::Socket::UNIX",
                "-e",
                "IO::Socket::UNIX->new(Peer => $ARGV[0]) or die \"$!\\n\"",
                socket.toString());
        product.start(connect).join().exited(0);

        Product.Result stranger = product.start(Stream.concat(
                                Stream.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"),
                                connect.stream())
                        .toList())
                .join();

        assertThat(stranger.err()).contains("Permission denied");
    }
}
