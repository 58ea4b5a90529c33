package dev.windlass.engine.rpc;

import com.google.protobuf.UnsafeByteOperations;
import dev.windlass.api.v1.BlobChunk;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Sends a file's bytes. */
final class Chunks {
    private static final int SIZE = 256 << 10;

    private Chunks() {}

    static void send(InputStream in, Consumer<BlobChunk> send) throws IOException {
        for (byte[] data = in.readNBytes(SIZE); data.length > 0; data = in.readNBytes(SIZE)) {
            send.accept(BlobChunk.newBuilder()
                    .setData(UnsafeByteOperations.unsafeWrap(data))
                    .build());
        }
    }
}
