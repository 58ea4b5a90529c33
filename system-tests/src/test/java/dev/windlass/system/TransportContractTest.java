package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.windlass.engine.questions.Questions;
import dev.windlass.engine.transport.LocalTransport;
import dev.windlass.engine.transport.Patience;
import dev.windlass.engine.transport.Reply;
import dev.windlass.engine.transport.Transport;
import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.engine.transport.ssh.SshTransport;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.site.Bash;
import dev.windlass.model.site.Site;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What every transport does. */
@ParameterizedClass
@ValueSource(strings = {"local", "ssh", "ssh with a noisy shell"})
class TransportContractTest {
    @RegisterExtension
    static final Cluster CLUSTER = new Cluster();

    private final String kind;
    private Transport transport;

    @TempDir
    Path folder;

    TransportContractTest(String kind) {
        this.kind = kind;
    }

    static Site site(Cluster cluster, String type) {
        return Site.of(Map.of(
                "name", Value.of("test"),
                "type", Value.of(type),
                "ssh", Value.of("cluster"),
                "sshConfig", Value.of(cluster.sshConfig().toString()),
                "workdir", Value.of(cluster.home().toString()),
                "setup", Value.of("echo setting up; greeting=hello")));
    }

    @BeforeEach
    void connect() throws IOException {
        String noise = kind.contains("noisy") ? "echo Welcome; printf 'no end of line'; echo hm >&2" : "";
        Files.writeString(CLUSTER.home().resolve(".bashrc"), noise);
        Files.writeString(CLUSTER.home().resolve(".bash_profile"), noise);
        Site site = site(CLUSTER, "slurm");
        transport = kind.equals("local")
                ? new LocalTransport(System.getenv(), site.setup())
                : new SshTransport(site, new Questions());
    }

    @AfterEach
    void close() {
        transport.close();
    }

    @Test
    void aReplyHasTheStatusAndBothStreamsAndNothingElse() throws Exception {
        assertThat(transport.run("printf 'a\\0\\377'; echo 错 >&2; exit 3")).isEqualTo(new Reply(3, "a\0\u00ff", "错"));
        assertThat(transport.run("cat; echo $greeting")).isEqualTo(new Reply(0, "hello\n", ""));
    }

    @Test
    void aScriptLeavesNothingBehindForTheNext() throws Exception {
        transport.run("cd /; x=1; set -e; exec >/dev/null");
        assertThat(transport.run("if (").status()).isNotZero();
        assertThat(transport.run("false; echo \"$x.\"").text()).isEqualTo(".\n");
    }

    @Test
    void quotedTextStaysTextHoweverLong() throws Exception {
        String nasty = "it's $(touch x) `y` \"$HOME\" \\ \n; %s ~ * 中!".repeat(20_000);
        assertThat(transport.run("printf %s " + Bash.quote(nasty)).text()).isEqualTo(nasty);
    }

    @Test
    void filesGoBothWaysAndOnFromWhereTheyStopped() throws Exception {
        byte[] content = new byte[9_000_000];
        new Random(1).nextBytes(content);
        Path here = Files.write(folder.resolve("here"), content);
        // Unlike the original, which shows that this part is not sent again.
        Path there = Files.write(folder.resolve("it's *th?ere 中"), new byte[1000]);
        transport.send(here, 1000, there.toString());
        Arrays.fill(content, 0, 1000, (byte) 0);
        assertThat(Digest.of(there)).isEqualTo(Digest.of(content));

        Arrays.fill(content, 0, 500, (byte) 7);
        Path back = Files.write(folder.resolve("back"), Arrays.copyOf(content, 500));
        transport.receive(there.toString(), back);
        assertThat(Digest.of(back)).isEqualTo(Digest.of(content));
    }

    @Test
    void anEmptyFileArrivesToo() throws Exception {
        transport.send(Files.createFile(folder.resolve("a")), 0, folder + "/b");
        transport.receive(folder + "/b", folder.resolve("c"));
        assertThat(folder.resolve("c")).isEmptyFile();
    }

    @Test
    void aMissingFileOrAFullDiskIsAFailureAndNoOutage() throws Exception {
        Path file = Files.write(folder.resolve("a"), new byte[1_000_000]);
        assertThatThrownBy(() -> transport.receive(folder + "/none", folder.resolve("b")))
                .isExactlyInstanceOf(IOException.class);
        assertThatThrownBy(() -> transport.send(file, 0, "/dev/full")).isExactlyInstanceOf(IOException.class);
        assertThat(transport.run("echo on").text()).isEqualTo("on\n");
    }

    @Test
    void manyCallersShareOneConnectionWithinItsTenChannels() throws Exception {
        Path file = Files.write(folder.resolve("a"), new byte[100_000]);
        try (var callers = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<String>> replies = IntStream.range(0, 40)
                    .mapToObj(i -> callers.submit(() -> {
                        transport.send(file, 0, folder + "/" + i);
                        return transport
                                .run("sleep 0.05; stat -c %s " + folder + "/" + i)
                                .text();
                    }))
                    .toList();
            for (Future<String> reply : replies) {
                assertThat(reply.get()).isEqualTo("100000\n");
            }
        }
        await().until(() -> CLUSTER.connections().size() == (kind.equals("local") ? 0 : 1));
    }

    @Test
    void aBrokenWayIsAnOutageAndMendsItself() throws Exception {
        assertThatThrownBy(() -> transport.run(kind.equals("local") ? "kill -9 $$" : "kill -9 $PPID"))
                .isInstanceOf(UnreachableException.class);
        assertThat(Patience.with(_ -> {}, () -> transport.run("echo back")).text())
                .isEqualTo("back\n");
    }
}
