package dev.windlass.mesh.wire;

import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import com.google.protobuf.UnsafeByteOperations;
import dev.windlass.api.v1.SurfaceChunk;
import dev.windlass.api.worker.Draw;
import dev.windlass.api.worker.WorkerReply;
import dev.windlass.api.worker.WorkerRequest;
import dev.windlass.mesh.Camera;
import dev.windlass.mesh.Colouring;
import dev.windlass.mesh.MeshException;
import dev.windlass.mesh.Surface;
import dev.windlass.mesh.Vector;
import dev.windlass.mesh.View;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The socket between a process and its mesh worker: one end asks, and the other {@linkplain #serve serves}. */
public final class WorkerLine implements Closeable {
    private final SocketChannel channel;
    private final InputStream in;
    private final CodedOutputStream out;

    /** What a worker can do. Each may throw a {@link MeshException}. */
    public interface Abilities {
        String version();

        Surface read(Path foamFile);

        void show(Surface surface);

        /** Blue, green, red and alpha of each pixel, top row first. */
        byte[] draw(View view);
    }

    public WorkerLine(SocketChannel channel) {
        this.channel = channel;
        in = new BufferedInputStream(Channels.newInputStream(channel), 1 << 18);
        out = CodedOutputStream.newInstance(Channels.newOutputStream(channel), 1 << 18);
    }

    public String version() {
        send(WorkerRequest.newBuilder().setIdentify(true).build());
        return reply().getVersion();
    }

    public Surface read(Path foamFile) {
        send(WorkerRequest.newBuilder().setRead(foamFile.toString()).build());
        return SurfaceChunks.receive(reply().getSurface(), () -> reply().getSurface());
    }

    public void show(Surface surface) {
        SurfaceChunks.send(
                surface,
                chunk -> send(WorkerRequest.newBuilder().setSurface(chunk).build()));
    }

    public ByteBuffer draw(View view) {
        Camera camera = view.camera();
        var draw = Draw.newBuilder()
                .setWidth(view.width())
                .setHeight(view.height())
                .setEdges(view.edges())
                .setBackground(view.background());
        Stream.of(camera.focus(), camera.eye(), camera.up())
                .forEach(each -> draw.addAllCamera(List.of(each.x(), each.y(), each.z())));
        draw.addCamera(camera.scale());
        view.colouring()
                .ifPresent(by -> draw.setField(by.field())
                        .setComponent(by.component())
                        .setLow(by.low())
                        .setHigh(by.high()));
        send(WorkerRequest.newBuilder().setDraw(draw).build());
        return reply().getPixels().asReadOnlyByteBuffer();
    }

    /** Answers until the other end has gone, which throws {@link UncheckedIOException}. */
    public void serve(Abilities worker) {
        while (channel.isOpen()) {
            WorkerRequest request = request();
            try {
                switch (request.getActionCase()) {
                    case IDENTIFY ->
                        send(WorkerReply.newBuilder()
                                .setVersion(worker.version())
                                .build());
                    case READ -> SurfaceChunks.send(worker.read(Path.of(request.getRead())), this::answer);
                    case SURFACE ->
                        worker.show(SurfaceChunks.receive(
                                request.getSurface(), () -> request().getSurface()));
                    case DRAW ->
                        send(WorkerReply.newBuilder()
                                .setPixels(UnsafeByteOperations.unsafeWrap(worker.draw(view(request.getDraw()))))
                                .build());
                    case ACTION_NOT_SET -> throw new MeshException("The request is empty.");
                }
            } catch (MeshException e) {
                send(WorkerReply.newBuilder()
                        .setError(String.valueOf(e.getMessage()))
                        .build());
            }
        }
    }

    private void answer(SurfaceChunk chunk) {
        send(WorkerReply.newBuilder().setSurface(chunk).build());
    }

    private static View view(Draw draw) {
        IntFunction<Vector> at = i -> new Vector(draw.getCamera(i), draw.getCamera(i + 1), draw.getCamera(i + 2));
        return new View(
                draw.getWidth(),
                draw.getHeight(),
                new Camera(at.apply(0), at.apply(3), at.apply(6), draw.getCamera(9)),
                draw.getField().isEmpty()
                        ? Optional.empty()
                        : Optional.of(
                                new Colouring(draw.getField(), draw.getComponent(), draw.getLow(), draw.getHigh())),
                draw.getEdges(),
                draw.getBackground());
    }

    private void send(MessageLite message) {
        try {
            out.writeUInt32NoTag(message.getSerializedSize());
            message.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private WorkerRequest request() {
        return next(WorkerRequest.parser());
    }

    private WorkerReply reply() {
        WorkerReply reply = next(WorkerReply.parser());
        if (reply.hasError()) {
            throw new MeshException(reply.getError());
        }
        return reply;
    }

    private <M extends MessageLite> M next(Parser<M> parser) {
        try {
            M message = parser.parseDelimitedFrom(in);
            if (message == null) {
                throw new EOFException("the other end has gone");
            }
            return message;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
