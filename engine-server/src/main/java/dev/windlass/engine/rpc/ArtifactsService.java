package dev.windlass.engine.rpc;

import dev.windlass.api.v1.ArtifactsGrpc;
import dev.windlass.api.v1.BlobChunk;
import dev.windlass.api.v1.FindMissingBlobsRequest;
import dev.windlass.api.v1.FindMissingBlobsResponse;
import dev.windlass.api.v1.UploadBlobsResponse;
import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.journal.NotFoundException;
import dev.windlass.engine.sites.Depot;
import dev.windlass.model.BadInputException;
import dev.windlass.model.artifact.Digest;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** See artifacts.proto. */
public final class ArtifactsService extends ArtifactsGrpc.ArtifactsImplBase {

    private static final Duration UNTIL_SUBMITTED = Duration.ofHours(1);

    private final ArtifactStore store;

    private final Depot depot;

    public ArtifactsService(ArtifactStore store, Depot depot) {
        this.depot = depot;
        this.store = store;
    }

    @Override
    public void findMissingBlobs(FindMissingBlobsRequest request, StreamObserver<FindMissingBlobsResponse> caller) {
        Calls.answer(
                caller,
                () -> FindMissingBlobsResponse.newBuilder()
                        .addAllMissing(request.getDigestsList().stream()
                                .filter(digest -> !store.hold(Messages.digest(digest), UNTIL_SUBMITTED))
                                .toList())
                        .build());
    }

    @Override
    public void downloadBlob(dev.windlass.api.v1.Digest request, StreamObserver<BlobChunk> caller) {
        Calls.stream(caller, send -> {
            Digest digest = Messages.digest(request);
            if (!depot.knows(digest)) {
                throw new NotFoundException("The engine has no blob " + digest.sha256()
                        + ". If it was made on a site, it has been purged there, or the site removed.");
            }
            depot.bringHome(digest);
            try (InputStream in = store.open(digest)) {
                Chunks.send(in, send);
            }
        });
    }

    @Override
    public StreamObserver<BlobChunk> uploadBlobs(StreamObserver<UploadBlobsResponse> caller) {
        return new Receiver(caller);
    }

    private record Incoming(Digest promised, ArtifactStore.Upload upload) {}

    private final class Receiver implements StreamObserver<BlobChunk> {
        private final StreamObserver<UploadBlobsResponse> caller;
        private @Nullable Incoming incoming;
        private long left;
        private boolean failed;

        Receiver(StreamObserver<UploadBlobsResponse> caller) {
            this.caller = caller;
        }

        @Override
        public void onNext(BlobChunk chunk) {
            if (failed) {
                return;
            }
            try {
                if (chunk.hasDigest()) {
                    finishBlob();
                    incoming = new Incoming(Messages.digest(chunk.getDigest()), store.upload());
                    left = incoming.promised().size();
                }
                left -= chunk.getData().size();
                if (incoming == null || left < 0) {
                    throw new BadInputException("A blob must start with its digest, and be no longer than that says.");
                }
                chunk.getData().writeTo(incoming.upload().out());
            } catch (IOException | RuntimeException e) {
                onError(e);
                caller.onError(Calls.status(e));
            }
        }

        @Override
        public void onCompleted() {
            if (!failed) {
                Calls.answer(caller, () -> {
                    finishBlob();
                    return UploadBlobsResponse.getDefaultInstance();
                });
            }
        }

        @Override
        public void onError(Throwable cause) {
            failed = true;
            try {
                if (incoming != null) {
                    incoming.upload().close();
                }
            } catch (IOException e) {
                cause.addSuppressed(e);
            }
        }

        private void finishBlob() throws IOException {
            Incoming blob = incoming;
            incoming = null;
            if (blob != null) {
                try (var upload = blob.upload()) {
                    if (left != 0
                            || !upload.keep().equals(blob.promised())
                            || !store.hold(blob.promised(), UNTIL_SUBMITTED)) {
                        throw new BadInputException(
                                "An uploaded file does not match its digest. Did it change while it was being sent?");
                    }
                }
            }
        }
    }
}
