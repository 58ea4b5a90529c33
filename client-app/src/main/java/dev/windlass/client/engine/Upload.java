package dev.windlass.client.engine;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.UnsafeByteOperations;
import dev.windlass.api.v1.ArtifactsGrpc;
import dev.windlass.api.v1.BlobChunk;
import dev.windlass.api.v1.FindMissingBlobsRequest;
import dev.windlass.model.artifact.BlobSink;
import dev.windlass.model.artifact.Digest;
import io.grpc.ManagedChannel;
import io.grpc.StatusException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.function.IOSupplier;

/** Names local files by their content, and then sends those that the engine lacks. */
final class Upload implements BlobSink {
    private static final int CHUNK = 256 << 10;

    private final Map<Digest, IOSupplier<InputStream>> blobs = new LinkedHashMap<>();

    @Override
    public Digest add(Path file) throws IOException {
        Digest digest = Digest.of(file);
        blobs.put(digest, () -> Files.newInputStream(file));
        return digest;
    }

    @Override
    public Digest add(byte[] listing) {
        Digest digest = Digest.of(listing);
        blobs.put(digest, () -> new ByteArrayInputStream(listing));
        return digest;
    }

    void sendMissing(EngineConnection engine) {
        if (!blobs.isEmpty()) {
            engine.call(this::send);
        }
    }

    private int send(ManagedChannel channel) throws IOException, InterruptedException, StatusException {
        var artifacts = ArtifactsGrpc.newBlockingV2Stub(channel);
        var missing = artifacts
                .findMissingBlobs(FindMissingBlobsRequest.newBuilder()
                        .addAllDigests(
                                blobs.keySet().stream().map(Messages::message).toList())
                        .build())
                .getMissingList();
        if (missing.isEmpty()) {
            return 0;
        }
        var call = artifacts.uploadBlobs();
        for (var digest : missing) {
            try (InputStream in =
                    requireNonNull(blobs.get(Messages.digest(digest))).get()) {
                var chunk = BlobChunk.newBuilder().setDigest(digest);
                long left = digest.getSize();
                do {
                    byte[] data = new byte[(int) Math.min(left, CHUNK)];
                    call.write(
                            chunk.setData(UnsafeByteOperations.unsafeWrap(data, 0, in.readNBytes(data, 0, data.length)))
                                    .build());
                    chunk.clearDigest();
                    left -= CHUNK;
                } while (left > 0);
            }
        }
        call.halfClose();
        var _ = call.read();
        return missing.size();
    }
}
