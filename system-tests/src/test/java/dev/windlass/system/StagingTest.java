package dev.windlass.system;

import static dev.windlass.system.Ledger.gated;
import static dev.windlass.system.Ledger.step;
import static dev.windlass.system.Workflows.cached;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.model.artifact.Digest;
import dev.windlass.model.artifact.Naming;
import dev.windlass.model.site.Bash;
import dev.windlass.model.workflow.Link;
import dev.windlass.model.workflow.Node;
import dev.windlass.model.workflow.PortRef;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Files on their way to a site and back, and what stays there. */
class StagingTest {
    @RegisterExtension
    @Order(1)
    static final Cluster CLUSTER = new Cluster().withDisk(100);

    @RegisterExtension
    @Order(2)
    static final Product PRODUCT = new Product();

    private static Path disk;
    private static Path store;

    private Ledger ledger;

    @BeforeAll
    static void addSite() {
        disk = CLUSTER.work();
        CLUSTER.add(PRODUCT, "hpc").exited(0);
        store = Path.of(CLUSTER.sh("echo " + disk + "/hpc-*/store"));
    }

    @BeforeEach
    void makeLedger() throws IOException {
        ledger = Ledger.in(PRODUCT.root);
    }

    private static byte[] random(int size) {
        byte[] content = new byte[size];
        new Random(size).nextBytes(content);
        return content;
    }

    private static Path blob(byte[] content) {
        return store.resolve(Digest.of(content).sha256());
    }

    private static boolean engineHas(byte[] content) {
        return !CLUSTER.sh("find " + Bash.quote(PRODUCT.home) + " -path '*/artifacts/*' -name "
                        + Digest.of(content).sha256().substring(2))
                .isEmpty();
    }

    /** A script that gets a file or a folder. */
    private Path fed(String input, String script) throws IOException {
        Workflow workflow = ledger.flat(
                "fed", List.of(Workflows.node("f", "file", "'path': '" + input + "'"), Workflows.shell("a", script)));
        return PRODUCT.save(workflow.withLinks(List.of(new Link(PortRef.parse("f.file"), PortRef.parse("a.in"))))
                .withResults(Map.of("out", PortRef.parse("a.out")))
                .withSite("hpc"));
    }

    @Test
    void aFolderComesBackAsItWouldFromThisMachine() throws Exception {
        Path input =
                Files.createDirectories(PRODUCT.folder.resolve("tree/empty")).getParent();
        for (String name : List.of("a b", "-n", "中'\"$x", "line\nend", "back\\slash")) {
            Files.writeString(input.resolve(name), name);
        }
        Files.write(input.resolve("large"), random(9_000_000));
        assertThat(Files.createFile(input.resolve("tool")).toFile().setExecutable(true))
                .isTrue();
        Path users = Files.writeString(disk.resolve("users-own"), "mine");
        Path file = fed(
                "tree",
                "in/in/tool; mv in/in out/out; ln -s " + users + " out/out/link; ln " + users + " out/out/hard || cp "
                        + users + " out/out/hard");

        PRODUCT.run("run", file, "--out", "there").exited(0);
        PRODUCT.run("run", file, "--out", "here", "--site", "local").exited(0);
        assertThat(new Naming().capture(PRODUCT.folder.resolve("there")))
                .isEqualTo(new Naming().capture(PRODUCT.folder.resolve("here")));
        Files.writeString(users, "changed");
        assertThat(blob("mine".getBytes(UTF_8))).hasContent("mine");
    }

    @Test
    void onlyWhatTheSiteLacksIsSentAndAPartialFileIsContinuedOrRedone() throws Exception {
        for (boolean damaged : List.of(false, true)) {
            byte[] content = random(damaged ? 3_000_001 : 3_000_000);
            Files.write(PRODUCT.folder.resolve("input"), content);
            Path partial = Files.write(
                    Path.of(blob(content) + ".part"), damaged ? new byte[1000] : Arrays.copyOf(content, 1000));
            // Held on to, so that its number is not given to another file.
            Path same = Files.createLink(disk.resolve("same-" + damaged), partial);
            PRODUCT.run("run", fed("input", "echo harm >> in/in; touch out/out"))
                    .exited(0);
            assertThat(Digest.of(blob(content))).isEqualTo(Digest.of(content));
            assertThat(Files.isSameFile(same, blob(content))).isEqualTo(!damaged);
        }
        byte[] content = random(3_000_001);
        FileTime sent = Files.getLastModifiedTime(blob(content));
        PRODUCT.killEngine();
        Files.setLastModifiedTime(PRODUCT.folder.resolve("input"), FileTime.fromMillis(0));
        PRODUCT.run("run", fed("input", "touch in/in out/out")).exited(0);
        assertThat(Files.getLastModifiedTime(blob(content))).isEqualTo(sent);
    }

    @Test
    void whatIsMadeThereStaysThereAndATruncatedDownloadIsNoSuccess() throws Exception {
        String id = PRODUCT.detach(
                PRODUCT.save(ledger.chain("stays", step("stay1", "", false), step("stay2", "", true))),
                "--site",
                "hpc");
        PRODUCT.run("watch", id).exited(0);
        byte[] result = "stay1\nstay2\n".getBytes(UTF_8);
        assertThat(engineHas(result)).isFalse();

        Files.writeString(blob(result), "stay1\n");
        assertThat(PRODUCT.run("fetch", id, "--out", "stays").exited(1).err()).contains("hpc", "does not match");
        assertThat(PRODUCT.folder.resolve("stays/out")).doesNotExist();
        Files.write(blob(result), result);
        PRODUCT.killEngine();
        PRODUCT.run("fetch", id, "--out", "stays").exited(0);
        assertThat(PRODUCT.folder.resolve("stays/out")).hasBinaryContent(result);
        assertThat(engineHas(result)).isTrue();
        assertThat(engineHas("stay1\n".getBytes(UTF_8))).isFalse();
    }

    @Test
    void theCacheUsesWhatIsOnTheSiteUntilThatIsPurged() throws Exception {
        Path file = PRODUCT.save(ledger.chain("cache", cached(step("dear", "", false), true), step("next", "", true))
                .withSite("hpc"));
        PRODUCT.run("run", file).exited(0);
        assertThat(PRODUCT.run("run", file, "--dry-run").out()).containsPattern("dear +cached");
        PRODUCT.run("run", file).exited(0);
        Files.delete(blob("dear\n".getBytes(UTF_8)));
        PRODUCT.run("run", file).exited(0);
        assertThat(ledger.started()).containsExactly("dear", "next", "next", "dear", "next");
    }

    @Test
    void outputsThatAppearLateAreWaitedFor() throws Exception {
        CLUSTER.shim(
                "stat",
                "[[ $3 = state/*.log ]] && mv 0-1/out late && { setsid bash -c 'sleep 1; mv late 0-1/out' >/dev/null 2>&1 & }; exec $real \"$@\"");
        PRODUCT.run(
                        "run",
                        PRODUCT.save(ledger.chain("late", step("late", "echo log", false))),
                        "--site",
                        "hpc",
                        "--out",
                        "late")
                .exited(0);
        assertThat(PRODUCT.folder.resolve("late/out")).hasContent("late");
    }

    @Test
    void cleaningFreesOldIntermediatesButNoResultAndNothingOfALiveRun() throws Exception {
        Function<String, Workflow> version = name -> ledger.chain("kept", step(name, "", false), step("end", "", true))
                .withSite("hpc");
        String old = PRODUCT.detach(PRODUCT.save(version.apply("old")));
        PRODUCT.run("watch", old).exited(0);
        PRODUCT.run("run", PRODUCT.save(version.apply("new"))).exited(0);
        String live = PRODUCT.detach(
                PRODUCT.save(ledger.chain(
                        "live",
                        step("fresh", "", false),
                        step("held", Workflows.waitFor("go"), true),
                        step("last", "", true))),
                "--site",
                "hpc");
        PRODUCT.awaitState(live, "held", "RUNNING");

        assertThat(PRODUCT.run("clean").exited(0).err()).isEmpty();
        assertThat(blob("old\n".getBytes(UTF_8))).doesNotExist();
        assertThat(List.of("new\n", "fresh\n")).allMatch(text -> Files.exists(blob(text.getBytes(UTF_8))));
        ledger.go();
        PRODUCT.run("watch", live).exited(0);
        PRODUCT.run("fetch", old, "--out", "old").exited(0);
        assertThat(PRODUCT.folder.resolve("old/out")).hasContent("old\nend");

        await().untilAsserted(() -> {
            PRODUCT.run("clean", "--forget-older-than", 0).exited(0);
            assertThat(store).isEmptyDirectory();
            assertThat(store.resolveSibling("runs")).isEmptyDirectory();
        });
    }

    @Test
    void aFullDiskFailsAnUploadByNameAndResumeGoesOn() throws Exception {
        Files.write(PRODUCT.folder.resolve("input"), random(200_000));
        await().until(() -> CLUSTER.sh("find " + disk + " -path '*/trash/*' -o -name '*.beat' -mmin -0.05")
                .isEmpty());
        CLUSTER.fillDisk();
        var withInput =
                PRODUCT.run("run", fed("input", "cp in/in out/out"), "--json").exited(1);
        assertThat(withInput.of("a", "reason")).isEqualTo("UPLOAD");
        assertThat(withInput.of("a", "message")).contains("No space left");
        var without = PRODUCT.run(
                        "run", PRODUCT.save(ledger.chain("full", step("b", "", false))), "--site", "hpc", "--json")
                .exited(1);
        assertThat(without.of("b", "reason")).isEqualTo("UPLOAD");
        assertThat(without.of("b", "message")).contains("No space left");
        CLUSTER.freeDisk();
        for (var run : List.of(withInput, without)) {
            PRODUCT.run("resume", run.json().get("id").asString()).exited(0);
        }
        assertThat(ledger.started()).containsExactly("b");
    }

    @Test
    void aFullDiskUnderTheEngineLosesNothingThatRunsOnASite() throws Exception {
        Path home = Files.createDirectory(PRODUCT.root.resolve("small"));
        CLUSTER.sh("mount -t tmpfs -o size=8m tmpfs " + home);
        PRODUCT.environment.put("WINDLASS_HOME", home.toString());
        try {
            CLUSTER.add(PRODUCT, "other", "--workdir", "elsewhere").exited(0);
            String id = PRODUCT.detach(
                    PRODUCT.save(ledger.chain("small", gated("a"), step("b", "", true))), "--site", "other");
            PRODUCT.awaitState(id, "a", "RUNNING");
            CLUSTER.sh("cat /dev/zero > " + home + "/filler || :");
            ledger.go();
            await().until(() -> CLUSTER.sh("find " + CLUSTER.home() + "/elsewhere -name 0-1.end")
                    .contains("end"));
            await().until(() -> {
                var status = PRODUCT.run("status", id);
                return status.exit() != 0 || status.out().contains("No space left");
            });
            Files.delete(home.resolve("filler"));
            PRODUCT.run("watch", id, "--out", "small").exited(0);
            assertThat(ledger.started()).containsExactly("a", "b");
        } finally {
            PRODUCT.run("engine", "stop");
            PRODUCT.environment.remove("WINDLASS_HOME");
            CLUSTER.sh("umount --lazy " + home);
        }
    }

    @Test
    void aTaskThatEndsWellOnAFullDiskIsNotBelieved() throws Exception {
        Node careless = Workflows.shell("a", "cat /dev/zero > out/out 2>/dev/null || :");
        var run = PRODUCT.run("run", PRODUCT.save(ledger.chain("cut", careless)), "--site", "hpc", "--json")
                .exited(1);
        assertThat(run.of("a", "reason")).isEqualTo("DISK_FULL");
        await().untilAsserted(() -> {
            PRODUCT.run("clean", "--forget-older-than", 0).exited(0);
            assertThat(disk.toFile().getUsableSpace()).isGreaterThan(50_000_000);
        });
    }
}
