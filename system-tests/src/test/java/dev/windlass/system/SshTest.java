package dev.windlass.system;

import static dev.windlass.system.Ledger.gated;
import static dev.windlass.system.Ledger.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.windlass.client.engine.Sites;
import dev.windlass.model.site.Bash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logging in as ssh would, to real sshds. */
class SshTest {
    @RegisterExtension
    @Order(1)
    static final Cluster CLUSTER = new Cluster();

    @RegisterExtension
    @Order(2)
    static final Product PRODUCT = new Product();

    @TempDir
    Path folder;

    /** The cluster's configuration, with these lines first so that they win, and without those that match. */
    private Path config(String first, String without) throws IOException {
        return Files.writeString(
                folder.resolve("config"),
                first + "\n" + Product.read(CLUSTER.sshConfig()).replaceAll("(?m)^ *(" + without + ") .*\n", ""));
    }

    private static Product.Result add(Path config) {
        return CLUSTER.add(PRODUCT, "s" + Math.abs(config.hashCode() % 100_000), "--ssh-config", config);
    }

    /** Types lines into "site add". With {@code terminal} it has one, and they are typed when they are asked for. */
    private Product.Result addTyping(String name, Path config, boolean terminal, String... lines) throws Exception {
        String command = Bash.words(List.of(
                Product.CHECKOUT.resolve("windlass"),
                "site",
                "add",
                name,
                "--type",
                "slurm",
                "--ssh",
                "cluster",
                "--ssh-config",
                config,
                "--workdir",
                "work"));
        String typing = "printf '%s\\n' " + Bash.words(List.of(lines));
        Path seen = folder.resolve("typescript");
        return PRODUCT.start(List.of(
                        "bash",
                        "-c",
                        terminal
                                ? "{ until grep -qs assword " + seen + "; do sleep 0.1; done; " + typing
                                        + "; until grep -qs COMMAND_EXIT " + seen
                                        + "; do sleep 0.1; done; } | script -fqec "
                                        + Bash.quote(command) + " " + seen
                                : typing + " | " + command))
                .get(60, TimeUnit.SECONDS);
    }

    @Test
    void anUnknownHostIsAskedAboutAndAChangedOneRefused() throws Exception {
        Path known = Files.writeString(folder.resolve("known hosts"), "# mine\nother ssh-ed25519 AAAA");
        Path config = config("UserKnownHostsFile \"" + known + "\"", "BatchMode");
        String fingerprint = CLUSTER.sh("ssh-keygen -lf " + CLUSTER.root + "/keys/host.pub | cut -d' ' -f2");

        assertThat(add(config).exited(2).err()).contains("is unknown", fingerprint);
        addTyping("asked", config, false, "no").exited(2);
        assertThat(known).content().doesNotContain("127.0.0.1");
        assertThat(addTyping("asked", config, false, "yes").exited(0).err()).contains(fingerprint);
        assertThat(known).content().startsWith("# mine\nother ssh-ed25519 AAAA\n");
        CLUSTER.sh("ssh -F " + config + " -o BatchMode=yes cluster true");

        Path workflow = PRODUCT.sample("two-steps");
        for (String type : List.of("ecdsa", "ed25519")) {
            CLUSTER.sh("cd " + folder + "; ssh-keygen -q -t " + type + " -N '' -f " + type + "; echo \"$(cut -d' ' -f1 "
                    + CLUSTER.root + "/known_hosts) $(cat " + type + ".pub)\" > 'known hosts'");
            CLUSTER.dropConnections();
            assertThat(addTyping("asked", config, false, "yes").exited(2).err())
                    .contains("has changed", "ssh-keygen -R");
            assertThat(PRODUCT.run("run", workflow, "--site", "asked").exited(2).err())
                    .contains("has changed");
        }
    }

    @Test
    void includesMatchBlocksAndHashedNamesAreRead() throws Exception {
        CLUSTER.sh("cp " + CLUSTER.root + "/known_hosts " + folder + "; ssh-keygen -Hf " + folder + "/known_hosts");
        Path inner = config(
                "Match originalhost cluster\n  UserKnownHostsFile " + folder + "/known_hosts", "UserKnownHostsFile");
        add(Files.writeString(folder.resolve("outer"), "Include " + inner + "\r\n"))
                .exited(0);
    }

    @Test
    void aKeyComesFromTheClientsAgentOrIsUnlockedByItsPassphrase() throws Exception {
        PRODUCT.enginePid();
        Path key = folder.resolve("key");
        CLUSTER.sh("ssh-keygen -q -t ed25519 -N 'open sesame' -f " + key + "; cat " + key + ".pub >> " + CLUSTER.root
                + "/keys/client.pub");
        Path locked = config("IdentityFile " + key, "IdentityFile|BatchMode");
        assertThat(add(locked).exited(2).err()).contains("nobody answered", "Passphrase");
        addTyping("unlocked", locked, false, "open sesame").exited(0);

        Path socket = folder.resolve("agent");
        Process agent = new ProcessBuilder("ssh-agent", "-D", "-a", socket.toString()).start();
        try {
            await().until(() -> Files.exists(socket));
            CLUSTER.sh("SSH_AUTH_SOCK=" + socket + " ssh-add " + CLUSTER.root + "/keys/client");
            Path keyless = config("IdentityFile none", "IdentityFile|IdentitiesOnly|IdentityAgent");
            assertThat(add(keyless).exited(2).err()).contains("refused the login");
            PRODUCT.environment.put("SSH_AUTH_SOCK", socket.toString());
            add(keyless).exited(0);
        } finally {
            PRODUCT.environment.remove("SSH_AUTH_SOCK");
            agent.destroy();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ProxyJump outer,inner", "ProxyCommand ssh -F %s -W %%h:%%p outer"})
    void aSiteBehindJumpHostsWithBannersRunsAndMendsItsConnection(String way) throws Exception {
        Path banner = Files.writeString(folder.resolve("banner"), "Authorised users only\n42\n");
        int port = CLUSTER.anotherSshd("", "DisableForwarding no", "Banner " + banner);
        Path config = config(
                "Host outer inner\n  Port " + port
                        + "\n  HostKeyAlias jump\n  StrictHostKeyChecking accept-new\nHost cluster\n  "
                        + way.formatted(folder.resolve("config")) + "\nHost *",
                "Host");
        CLUSTER.add(PRODUCT, "far", "--ssh-config", config).exited(0);
        assertThat(CLUSTER.root.resolve("log/sshd." + port)).content().contains("Accepted publickey");

        var ledger = Ledger.in(PRODUCT.root);
        String run =
                PRODUCT.detach(PRODUCT.save(ledger.chain("far", gated("a"), step("b", "", true))), "--site", "far");
        ledger.awaitStarts(1);
        CLUSTER.dropConnections();
        ledger.go();
        PRODUCT.run("watch", run, "--out", "far").exited(0);
        assertThat(ledger.started()).containsExactly("a", "b");
    }

    /** An sshd that wants the key and then, through PAM, a code. Gives the configuration for it. */
    static Path twoFactors(Cluster cluster, Path folder, String code) throws IOException {
        Path pam = Files.createDirectory(folder.resolve("pam"));
        Path check = Files.writeString(folder.resolve("check"), "#!/bin/sh\n[ \"$(tr -d '\\0')\" = " + code + " ]\n");
        assertThat(check.toFile().setExecutable(true)).isTrue();
        Files.writeString(
                pam.resolve("sshd"),
                "auth required pam_exec.so expose_authtok quiet " + check
                        + "\nauth required pam_permit.so\naccount required pam_permit.so\nsession required pam_permit.so\n");
        int port = cluster.anotherSshd(
                "mount --bind " + pam + " /etc/pam.d",
                "UsePAM yes",
                "PermitRootLogin yes",
                "KbdInteractiveAuthentication yes",
                "AuthenticationMethods publickey,keyboard-interactive");
        return Files.writeString(
                folder.resolve("two-factors"),
                "Port " + port + "\nBatchMode no\nUserKnownHostsFile " + folder + "/known\n"
                        + Product.read(cluster.sshConfig()));
    }

    @Test
    void aSecondFactorIsAskedOnceHiddenAndKeptNowhere() throws Exception {
        Path config = twoFactors(CLUSTER, folder, "s3cr3t-c0de");
        assertThat(addTyping("code", config, false, "yes", "wrong", "wrong", "wrong")
                        .exited(2)
                        .err())
                .contains("Password:", "refused the login");
        assertThat(addTyping("code", config, true, "s3cr3t-c0de").exited(0).out())
                .contains("Password:", "Saved")
                .doesNotContain("s3cr3t");
        PRODUCT.run("run", PRODUCT.sample("two-steps"), "--site", "code").exited(0);
        assertThat(CLUSTER.sh("grep -rl s3cr3t " + Bash.quote(PRODUCT.home) + " || :"))
                .isEmpty();

        var ledger = Ledger.in(PRODUCT.root);
        String run = PRODUCT.detach(PRODUCT.save(ledger.chain("code", gated("a"))), "--site", "code");
        ledger.awaitStarts(1);
        PRODUCT.killEngine();
        ledger.go();
        PRODUCT.awaitTask(run, "a", task -> task.path("note").asString("").contains("windlass site test code"));
        try (var engine = PRODUCT.connect()) {
            engine.attend(Optional.of(_ -> Optional.of("s3cr3t-c0de")));
            var sites = new Sites(engine);
            assertThat(sites.check(sites.get("code")).usable()).isTrue();
        }
        PRODUCT.run("watch", run).exited(0);
    }

    @Test
    void aSiteThatIsGoneForGoodCanBeRemovedFromUnderItsRun() throws Exception {
        CLUSTER.add(PRODUCT, "gone", "--ssh-config", config("", "none")).exited(0);
        config("Port 1", "none");
        CLUSTER.dropConnections();
        assertThat(PRODUCT.run("site", "test", "gone").exited(1).out()).contains("port 1 does not answer");
        var ledger = Ledger.in(PRODUCT.root);
        String run = PRODUCT.detach(PRODUCT.save(ledger.chain("gone", gated("a"))), "--site", "gone");
        assertThat(PRODUCT.run("clean").exited(0).err()).contains("Not cleaned: gone");
        PRODUCT.run("site", "remove", "gone", "--force").exited(0);
        assertThat(PRODUCT.run("watch", run, "--json").exited(1).state("a")).isEqualTo("CANCELLED");
    }
}
