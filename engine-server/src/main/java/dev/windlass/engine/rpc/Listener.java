package dev.windlass.engine.rpc;

import dev.windlass.model.document.Format;
import io.grpc.BindableService;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerStreamTracer;
import io.grpc.Status;
import io.grpc.netty.NettyServerBuilder;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerDomainSocketChannel;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves gRPC on a Unix socket and on nothing else, so who may call is decided by the socket's folder. */
public final class Listener {
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, Thread.ofPlatform().name("grpc").daemon().factory(), NioIoHandler.newFactory());
    private final AtomicInteger openCalls = new AtomicInteger();
    private final Server server;
    private volatile long lastCall = System.nanoTime();

    /** The caller holds the engine's lock, so a socket that is there already is a dead engine's. */
    public Listener(Path socket, List<BindableService> services) throws IOException {
        Files.deleteIfExists(socket);
        var builder = NettyServerBuilder.forAddress(UnixDomainSocketAddress.of(socket))
                .channelType(NioServerDomainSocketChannel.class)
                .bossEventLoopGroup(loop)
                .workerEventLoopGroup(loop)
                .withChildOption(ChannelOption.SO_KEEPALIVE, null)
                .maxInboundMessageSize(2 * Format.MAX_BYTES)
                .addStreamTracerFactory(new CallCounter());
        services.forEach(builder::addService);
        server = builder.build().start();
    }

    /** How long no call has been open. */
    public Duration quietFor() {
        return openCalls.get() > 0 ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastCall);
    }

    /** Lets short calls finish. Streams are cut, and their callers resume them with the next engine. */
    public void stop() throws InterruptedException {
        server.shutdown().awaitTermination(300, TimeUnit.MILLISECONDS);
    }

    private final class CallCounter extends ServerStreamTracer.Factory {
        @Override
        public ServerStreamTracer newServerStreamTracer(String method, Metadata headers) {
            // A client that only stands by does not keep the engine.
            if (method.endsWith("/Attend")) {
                return new ServerStreamTracer() {};
            }
            openCalls.incrementAndGet();
            return new ServerStreamTracer() {
                @Override
                public void streamClosed(Status status) {
                    lastCall = System.nanoTime();
                    openCalls.decrementAndGet();
                }
            };
        }
    }
}
