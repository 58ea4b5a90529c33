package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.model.site.Bash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real Slurm and a real sshd of one test class's own, on the loopback interface. */
final class Cluster implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    /** Slurm's own waits, shortened. */
    private static final String QUICK = """
            SchedulerParameters=batch_sched_delay=0
            MessageTimeout=2
            KillWait=2
            JobAcctGatherType=jobacct_gather/linux
            JobAcctGatherParams=OverMemoryKill
            JobAcctGatherFrequency=task=1
            PartitionName=short Nodes=n[1-2] MaxTime=30 MaxNodes=1 State=UP
            PartitionName=closed Nodes=ALL State=DOWN
            """;

    /** Below the ports that the system hands out by itself. */
    private static final AtomicInteger NEXT_PORT = new AtomicInteger(21_000);

    private final String settings;
    private int diskMegabytes;
    private final List<Process> others = new ArrayList<>();
    private int port;

    Path root;

    /** Programs here come before all others on its sites. They are removed after each test. */
    Path shims;

    Cluster(String... more) {
        settings = QUICK + String.join("\n", more);
    }

    /** With a work folder that can be filled. */
    Cluster withDisk(int megabytes) {
        diskMegabytes = megabytes;
        return this;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws IOException {
        root = Files.createTempDirectory(Path.of("/tmp"), "cluster");
        shims = Files.createDirectory(root.resolve("shims"));
        Files.createDirectories(work());
        if (diskMegabytes > 0) {
            sh("mount -t tmpfs -o size=" + diskMegabytes + "m tmpfs " + work());
        }
        port = IntStream.generate(() -> NEXT_PORT.getAndAdd(50))
                .filter(base -> IntStream.range(base, base + 50).allMatch(Cluster::isFree))
                .findFirst()
                .orElseThrow();
        start();
    }

    private static boolean isFree(int port) {
        try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    /** Also starts again whichever daemon has been killed. */
    void start() {
        sh("TC_PORT=" + port + " TC_SLURM_EXTRA=" + Bash.quote(settings) + " " + control("start"));
    }

    private String control(String order) {
        return Bash.words(List.of(Product.CHECKOUT.resolve("system-tests/test-cluster"), order, root));
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        PathUtils.cleanDirectory(shims);
        freeDisk();
        Files.deleteIfExists(home().resolve(".bash_profile"));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        others.forEach(Process::destroy);
        sh(control("stop") + "; umount --lazy " + work() + "; rm -rf " + root + " || :");
    }

    Path home() {
        return root.resolve("home");
    }

    Path work() {
        return home().resolve("work");
    }

    void fillDisk() {
        sh("cat /dev/zero >> " + work() + "/filler || :");
    }

    void freeDisk() throws IOException {
        Files.deleteIfExists(work().resolve("filler"));
    }

    Path sshConfig() {
        return root.resolve("ssh_config");
    }

    Path slurmConfig() {
        return root.resolve("slurm.conf");
    }

    /** Runs Bash with Slurm's commands pointed here, and gives what it printed. It must end well. */
    String sh(String script) {
        try {
            Path out = Files.createTempFile("cluster", ".out");
            var builder = new ProcessBuilder("bash", "-c", script)
                    .redirectErrorStream(true)
                    .redirectOutput(out.toFile());
            builder.environment().put("SLURM_CONF", slurmConfig().toString());
            int status = builder.start()
                    .onExit()
                    .orTimeout(90, TimeUnit.SECONDS)
                    .join()
                    .exitValue();
            String said = Files.readString(out);
            Files.delete(out);
            assertThat(status).as("%s: %s", script, said).isZero();
            return said.strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds it as a site, which waits 2 s for late files. Later options replace these. */
    Product.Result add(Product product, String name, Object... more) {
        Stream<Object> usual = Stream.of(
                "site",
                "add",
                name,
                "--type",
                "slurm",
                "--ssh",
                "cluster",
                "--ssh-config",
                sshConfig(),
                "--workdir",
                work(),
                "--file-delay",
                2,
                "--setup",
                "set +h; export OMPI_MCA_mpi_yield_when_idle=1 PATH=" + shims + ":$PATH");
        return product.run(Stream.concat(usual, Stream.of(more)).toArray());
    }

    /** Puts a script in the place of a program, which it can call as $real. */
    void shim(String program, String script) throws IOException {
        Path file = Files.writeString(
                shims.resolve(program + ".new"), "#!/bin/bash\nreal=/usr/bin/" + program + "\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        Files.move(file, shims.resolve(program), StandardCopyOption.ATOMIC_MOVE);
    }

    long pid(String daemon) {
        return Long.parseLong(Product.read(root.resolve("run", daemon + ".pid")).strip());
    }

    void signal(String daemon, String signal) {
        long pid = pid(daemon);
        sh("kill -" + signal + " " + pid);
        if (signal.equals("KILL") || signal.equals("TERM")) {
            await().until(() -> !Product.isRunning(pid));
        }
    }

    List<ProcessHandle> connections() {
        return ProcessHandle.of(pid("sshd")).stream()
                .flatMap(ProcessHandle::children)
                .toList();
    }

    void dropConnections() {
        connections().forEach(ProcessHandle::destroyForcibly);
    }

    /** The jobs that have not ended, each as squeue's format has it. */
    List<String> queue(String format) {
        return sh("squeue -h -r -o " + Bash.quote(format)).lines().toList();
    }

    /** Starts another sshd, which sees the mounts that {@code before} makes, and gives its port. */
    int anotherSshd(String before, String... first) throws IOException {
        int other = port + 30 + others.size();
        Path config = Files.writeString(
                root.resolve("sshd_config." + other),
                String.join("\n", first) + "\n"
                        + Product.read(root.resolve("sshd_config")).replaceFirst(":\\d+", ":" + other));
        others.add(new ProcessBuilder(
                        "unshare",
                        "-m",
                        "sh",
                        "-ec",
                        "mount -t tmpfs tmpfs /run; mkdir -m 755 /run/sshd; " + before + "\nexec /usr/sbin/sshd -De -f "
                                + config)
                .redirectErrorStream(true)
                .redirectOutput(root.resolve("log", "sshd." + other).toFile())
                .start());
        await().until(() -> Product.read(root.resolve("log", "sshd." + other)).contains("listening"));
        return other;
    }
}
