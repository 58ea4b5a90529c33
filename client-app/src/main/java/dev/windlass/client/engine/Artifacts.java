package dev.windlass.client.engine;

import dev.windlass.api.v1.ArtifactsGrpc;
import dev.windlass.api.v1.MeshesGrpc;
import dev.windlass.mesh.Surface;
import dev.windlass.mesh.wire.SurfaceChunks;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.BlobSource;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.artifact.DigestingStream;
import dev.windlass.model.files.AtomicFile;
import io.grpc.ManagedChannel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** Gets what tasks made from the engine. Every download is checked against its digest. */
public final class Artifacts implements BlobSource {
    private final EngineConnection engine;

    public Artifacts(EngineConnection engine) {
        this.engine = engine;
    }

    @Override
    public byte[] read(Digest digest) {
        return engine.call(channel -> {
            var content = new ByteArrayOutputStream();
            download(channel, digest, content);
            return content.toByteArray();
        });
    }

    /** Replaces the file only once all of the new content has arrived. */
    @Override
    public void copy(Digest digest, Path file) {
        engine.call(channel -> {
            AtomicFile.write(file, out -> download(channel, digest, out));
            return file;
        });
    }

    /** A case's surface and fields, from the engine's memory into this process's. */
    public Surface surface(Artifact artifact) {
        return engine.call(channel -> {
            var chunks = MeshesGrpc.newBlockingStub(channel).streamSurface(Messages.message(artifact));
            return SurfaceChunks.receive(chunks.next(), chunks::next);
        });
    }

    private static void download(ManagedChannel channel, Digest digest, OutputStream out) throws IOException {
        var checked = new DigestingStream(out);
        var chunks = ArtifactsGrpc.newBlockingStub(channel).downloadBlob(Messages.message(digest));
        while (chunks.hasNext()) {
            chunks.next().getData().writeTo(checked);
        }
        if (!checked.digest().equals(digest)) {
            throw new EngineException(
                    "The engine's copy of a file is damaged: it does not match its digest " + digest.sha256() + ".");
        }
    }
}
