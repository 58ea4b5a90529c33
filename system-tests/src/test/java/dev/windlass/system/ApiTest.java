package dev.windlass.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.windlass.api.v1.ArtifactsGrpc;
import dev.windlass.api.v1.BlobChunk;
import dev.windlass.api.v1.Document;
import dev.windlass.api.v1.ReadLogRequest;
import dev.windlass.api.v1.Run;
import dev.windlass.api.v1.RunEvent;
import dev.windlass.api.v1.RunsGrpc;
import dev.windlass.api.v1.SubmitRunRequest;
import dev.windlass.api.v1.TaskName;
import dev.windlass.api.v1.WatchRunRequest;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.document.Format;
import dev.windlass.model.value.Value;
import dev.windlass.model.workflow.Node;
import io.grpc.ManagedChannel;
import io.grpc.netty.NettyChannelBuilder;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDomainSocketChannel;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The engine as any program sees it that has only the .proto files. */
class ApiTest {
    @RegisterExtension
    static Product product = new Product();

    private static ManagedChannel channel;
    private static RunsGrpc.RunsBlockingStub runs;

    @BeforeAll
    static void connect() {
        String socket = product.run("engine", "start", "--json")
                .exited(0)
                .json()
                .get("socket")
                .asString();
        channel = NettyChannelBuilder.forAddress(UnixDomainSocketAddress.of(socket))
                .channelType(NioDomainSocketChannel.class, UnixDomainSocketAddress.class)
                .eventLoopGroup(new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory()))
                .withOption(io.netty.channel.ChannelOption.SO_KEEPALIVE, null)
                .overrideAuthority("localhost")
                .usePlaintext()
                .build();
        runs = RunsGrpc.newBlockingStub(channel);
    }

    @AfterAll
    static void disconnect() {
        channel.shutdownNow();
    }

    private static SubmitRunRequest request(Node... nodes) {
        return SubmitRunRequest.newBuilder()
                .setRequestId(UUID.randomUUID().toString())
                .setWorkflow(Document.newBuilder()
                        .setFormat(Document.Format.XML)
                        .setContent(ByteString.copyFrom(Format.XML.write(Workflows.of("api", List.of(nodes))))))
                .build();
    }

    private static List<RunEvent> watch(Run run, long after) {
        var events = new ArrayList<RunEvent>();
        runs.watchRun(WatchRunRequest.newBuilder()
                        .setRun(run.getId())
                        .setAfter(after)
                        .build())
                .forEachRemaining(events::add);
        return events;
    }

    @Test
    void submittingTwiceStartsOneRun() {
        SubmitRunRequest request = request(Workflows.shell("a", "touch out/out"));
        String id = runs.submitRun(request).getId();
        assertThat(runs.submitRun(request).getId()).isEqualTo(id);
        assertThat(runs.submitRun(request.toBuilder().setRequestId("another").build())
                        .getId())
                .isNotEqualTo(id);
    }

    @Test
    void aWatcherResumesWithoutAGap() {
        Run run = runs.submitRun(request(IntStream.range(0, 200)
                .mapToObj(i -> Workflows.shell("n" + i, ": > out/out"))
                .toArray(Node[]::new)));
        List<RunEvent> live = watch(run, 0);

        assertThat(live)
                .map(RunEvent::getSequence)
                .isEqualTo(LongStream.rangeClosed(1, 601).boxed().toList());
        assertThat(live.getLast().getState()).isEqualTo(Run.State.COMPLETED);
        assertThat(watch(run, 37)).isEqualTo(live.subList(37, 601));
        assertThat(watch(run, 601)).isEmpty();
    }

    @Test
    void theEngineValidatesForItselfAndOpensNoPathFromAWorkflow() throws IOException {
        Path file = Files.writeString(product.folder.resolve("private"), "x");
        assertThatThrownBy(() -> runs.submitRun(request(
                        Node.of("f", "file").withParameters(Map.of("path", Value.of(file.toString()))),
                        Node.of("flow", "steady-flow"))))
                .hasMessageContainingAll("INVALID_ARGUMENT", "was not uploaded", "needs a link");
    }

    @Test
    void aBlobThatDoesNotMatchItsDigestIsRefused() throws Exception {
        var digest = dev.windlass.api.v1.Digest.newBuilder()
                .setSha256(Digest.of(new byte[] {1}).sha256())
                .setSize(1)
                .build();
        var upload = ArtifactsGrpc.newBlockingV2Stub(channel).uploadBlobs();
        upload.write(BlobChunk.newBuilder()
                .setDigest(digest)
                .setData(ByteString.copyFrom(new byte[] {2}))
                .build());
        upload.halfClose();
        assertThatThrownBy(upload::read).hasMessageContaining("does not match its digest");
        assertThatThrownBy(() -> ArtifactsGrpc.newBlockingStub(channel)
                        .downloadBlob(digest)
                        .next())
                .hasMessageContaining("NOT_FOUND");
        assertThatThrownBy(() -> ArtifactsGrpc.newBlockingStub(channel)
                        .downloadBlob(
                                digest.toBuilder().setSha256("../../journal.db").build())
                        .next())
                .hasMessageContaining("INVALID_ARGUMENT");
    }

    @Test
    void aReaderThatStallsHoldsNothingUpAndLosesNothing() {
        Run run = runs.submitRun(request(Workflows.shell("a", "head -c 30000000 /dev/zero; touch out/out")));
        var log = runs.readLog(ReadLogRequest.newBuilder()
                .setTask(TaskName.newBuilder().setRun(run.getId()).setNode("a"))
                .setFollow(true)
                .build());
        var bytes = new AtomicLong(log.next().getData().size());

        assertThat(watch(run, 0).getLast().getState()).isEqualTo(Run.State.COMPLETED);

        log.forEachRemaining(chunk -> assertThat(chunk.getOffset())
                .isEqualTo(bytes.getAndAdd(chunk.getData().size())));
        assertThat(bytes).hasValue(30_000_000);
    }
}
