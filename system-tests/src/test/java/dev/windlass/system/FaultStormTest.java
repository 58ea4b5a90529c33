package dev.windlass.system;

import static dev.windlass.system.Ledger.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.PortRef;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/**
 * Runs go on while faults strike at random. Every task must start exactly once, and every result be right. The long form
 * is {@code ./check -Dtest=FaultStormTest -Dfaults=500}; {@code -Dseed=N} gives another storm.
 */
class FaultStormTest {
    private static final int FAULTS = Integer.getInteger("faults", 25);
    private static final long SEED = Long.getLong("seed", 1);
    private static final int AT_ONCE = 3;

    /** After a freeze, Slurm uses no node until it has pinged it, which it does three times in this timeout. */
    @RegisterExtension
    @Order(1)
    static final Cluster CLUSTER = new Cluster("SlurmdTimeout=30").withDisk(20);

    @RegisterExtension
    @Order(2)
    static final Product PRODUCT = new Product();

    /** When the disk began to be full, and until when it was. */
    private static final Map<Instant, Instant> FULL = new ConcurrentHashMap<>();

    private enum Fault {
        KILLED_ENGINE,
        DROPPED_CONNECTION,
        FROZEN_CONTROLLER,
        RESTARTED_CONTROLLER,
        KILLED_CONTROLLER,
        FULL_DISK
    }

    /** One workflow, run to its end as a user would: started, watched, and resumed if the disk was full. */
    private record Done(Ledger ledger, List<String> nodes, List<String> interrupted) {}

    @Test
    @Timeout(value = 2, unit = TimeUnit.HOURS)
    void noTaskIsLostOrDoubled() throws Exception {
        var calm = new AtomicBoolean();
        var struck = new EnumMap<Fault, Integer>(Fault.class);
        var done = new ArrayList<Done>();
        try (var users = Executors.newFixedThreadPool(AT_ONCE)) {
            CLUSTER.add(PRODUCT, "hpc", "--file-delay", 4).exited(0);
            List<Future<List<Done>>> work = IntStream.range(0, AT_ONCE)
                    .mapToObj(user -> users.submit(() -> keepRunning(new Random(SEED * 100 + user), calm)))
                    .toList();
            var random = new Random(SEED);
            try {
                for (int i = 0; i < FAULTS && work.stream().noneMatch(Future::isDone); i++) {
                    Thread.sleep(random.nextInt(1200));
                    Fault fault = Fault.values()[random.nextInt(Fault.values().length)];
                    strike(fault, random.nextInt(3000));
                    struck.merge(fault, 1, Integer::sum);
                    undrain();
                }
            } finally {
                calm.set(true);
            }
            for (Future<List<Done>> each : work) {
                while (!each.isDone()) {
                    undrain();
                    Thread.sleep(500);
                }
                done.addAll(each.get());
            }
            // By their processes, since a killed controller may go on listing jobs that have ended.
            await().until(() -> ProcessHandle.allProcesses()
                    .noneMatch(
                            process -> process.info().commandLine().orElse("").contains(CLUSTER.root + "/spool/")));
        }
        System.out.printf(
                "Seed %d: %s; %d runs, %d tasks; interrupted: %s%n",
                SEED,
                struck,
                done.size(),
                done.stream().mapToInt(each -> each.nodes().size()).sum(),
                done.stream()
                        .flatMap(each -> each.interrupted().stream())
                        .collect(Collectors.groupingBy(reason -> reason, Collectors.counting())));
        assertThat(done).hasSizeGreaterThanOrEqualTo(AT_ONCE);
    }

    /** As an administrator would: Slurm drains a node that is given a job id twice, as it is after a crash. */
    private static void undrain() {
        CLUSTER.sh("for n in $(sinfo -hN -p main -t drain -o %N); do scontrol update node=$n state=resume; done; :");
    }

    private static void strike(Fault fault, int millis) throws Exception {
        switch (fault) {
            case KILLED_ENGINE -> {
                JsonNode pid = PRODUCT.run("engine", "status", "--json").json().path("pid");
                if (pid.isNumber()) {
                    ProcessHandle.of(pid.asLong()).ifPresent(ProcessHandle::destroyForcibly);
                }
            }
            case DROPPED_CONNECTION -> CLUSTER.dropConnections();
            case FROZEN_CONTROLLER -> {
                CLUSTER.signal("slurmctld", "STOP");
                Thread.sleep(millis);
                CLUSTER.signal("slurmctld", "CONT");
            }
            case RESTARTED_CONTROLLER, KILLED_CONTROLLER -> {
                CLUSTER.signal("slurmctld", fault == Fault.KILLED_CONTROLLER ? "KILL" : "TERM");
                CLUSTER.start();
            }
            case FULL_DISK -> {
                Instant from = Instant.now();
                FULL.put(from, Instant.MAX);
                CLUSTER.fillDisk();
                Thread.sleep(millis / 3);
                CLUSTER.freeDisk();
                FULL.put(from, Instant.now().plusMillis(100));
            }
        }
    }

    private static List<Done> keepRunning(Random random, AtomicBoolean calm) throws Exception {
        var done = new ArrayList<Done>();
        do {
            done.add(runOne(random));
        } while (!calm.get());
        return done;
    }

    /** A source, a fan of chains, and a join. Some tasks want two cores, and some run on this machine. */
    private static Done runOne(Random random) throws Exception {
        var ledger = Ledger.in(PRODUCT.root);
        String name = String.valueOf(ledger.folder().getFileName());
        var nodes = new ArrayList<>(List.of(traced(step(name, "", false))));
        var links = new ArrayList<String>();
        var expected = new StringBuilder();
        for (int branch = random.nextInt(2, 5); branch > 0; branch--) {
            expected.append(name).append('\n');
            String before = name;
            for (int depth = random.nextInt(1, 4); depth > 0; depth--) {
                String id = "t" + branch + depth;
                String resource =
                        List.of("cores=1", "cores=1", "cores=2", "site=local").get(random.nextInt(4));
                nodes.add(Workflows.asking(traced(step(id, "sleep 0." + random.nextInt(6), true)), resource));
                links.add(before + ".out " + id + ".in");
                expected.append(id).append('\n');
                before = id;
            }
            links.add(before + ".out join.parts");
        }
        nodes.add(traced(
                Workflows.shell("join", "cat in/parts/* > out/out").withPorts(List.of("parts[]"), List.of("out"))));
        Path file = PRODUCT.save(
                Workflows.meetingIn(ledger.folder(), Workflows.of(name, nodes, links.toArray(String[]::new)))
                        .withResults(Map.of("out", new PortRef("join", "out")))
                        .withSite("hpc"));

        String id = persist("run", file, "--detach", "--json").json().get("id").asString();
        var interrupted = new ArrayList<Map.Entry<String, String>>();
        Product.Result end = persist("watch", id, "--json");
        while (end.exit() != 0) {
            for (JsonNode task : end.json().get("tasks")) {
                if (task.has("reason")) {
                    assertThat(isExplained(task))
                            .as(() -> "run " + id + ": " + task + "\n"
                                    + CLUSTER.sh("grep -hE '(JobId|StepId)="
                                            + task.path("job").asString("").replaceAll("_.*", "") + "\\b' "
                                            + CLUSTER.root + "/log/*.log | sort | tail -20"))
                            .isTrue();
                    interrupted.add(Map.entry(
                            task.get("node").asString(), task.get("reason").asString()));
                }
            }
            end = persist("resume", id, "--json");
        }
        persist("fetch", id, "--out", name, "--json").exited(0);
        assertThat(PRODUCT.folder.resolve(name, "out")).hasContent(expected.toString());
        for (Node node : nodes) {
            Pattern.compile("given up \\(([a-z ]+)\\)")
                    .matcher(end.of(node.id(), "warning"))
                    .results()
                    .forEach(retry -> interrupted.add(Map.entry(node.id(), "retried: " + retry.group(1))));
            List<String> starts = ledger.lines("starts-" + node.id());
            // Only an attempt that a full disk spoilt, or that Slurm itself lost, is followed by another.
            assertThat(starts).as("run %s, %s", id, node.id()).isNotEmpty().doesNotHaveDuplicates();
            assertThat(starts.size())
                    .as("starts of %s in run %s", node.id(), id)
                    .isLessThanOrEqualTo(end.task(node.id()).get("attempt").asInt());
            assertThat(starts.size() == 1
                            || interrupted.stream()
                                    .anyMatch(each -> each.getKey().equals(node.id())))
                    .as("%s of run %s started again for no reason", node.id(), id)
                    .isTrue();
        }
        return new Done(
                ledger,
                nodes.stream().map(Node::id).toList(),
                interrupted.stream().map(Map.Entry::getValue).toList());
    }

    /** A script that cannot write its output may not be able to say so either. */
    private static boolean isExplained(JsonNode failed) {
        String reason = failed.get("reason").asString();
        if (reason.equals("DISK_FULL")
                || failed.get("message").asString().matches("(?s).*(No space left|vanished).*")) {
            return true;
        }
        return reason.equals("SOLVER_ERROR")
                && FULL.entrySet().stream()
                        .anyMatch(full -> full.getKey()
                                        .isBefore(Instant.parse(
                                                        failed.get("ended").asString())
                                                .plusMillis(100))
                                && full.getValue()
                                        .isAfter(Instant.parse(
                                                failed.get("started").asString())));
    }

    /** Has a script write down the folder of each attempt that starts it. */
    private static Node traced(Node node) {
        return node.withParameters(Map.of(
                "script",
                Value.of("pwd >> \"$meet/starts-" + node.id() + "\"; "
                        + node.parameters().get("script").plain())));
    }

    /** A command that a fault has cut off is given again. */
    private static Product.Result persist(Object... command) {
        return await().atMost(Duration.ofMinutes(5))
                .pollInSameThread()
                .until(
                        () -> PRODUCT.start(command)
                                .orTimeout(4, TimeUnit.MINUTES)
                                .exceptionally(timeout -> {
                                    throw stuck(command);
                                })
                                .join(),
                        result -> !result.json().has("error"));
    }

    private static AssertionError stuck(Object... command) {
        return new AssertionError(List.of(command) + " did not end:\n"
                + PRODUCT.run("status", command[1]).out()
                + CLUSTER.sh("sinfo -p main; squeue -r -o '%i %T %M %r %o'; find " + CLUSTER.work()
                        + " -type l -printf '%P %l\\n'; :"));
    }
}
