package dev.windlass.engine.transport;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * A few threads of their own, through which all work of one kind goes. That bounds the channels in use, and keeps
 * callers' interrupts away from a connection that others share.
 */
public final class Lanes implements AutoCloseable {
    private final ExecutorService threads;

    /** Long work looks at {@code abandoned} now and then. */
    public interface Work<T> {
        T get(BooleanSupplier abandoned) throws IOException, InterruptedException;
    }

    public Lanes(int count) {
        threads = Executors.newFixedThreadPool(
                count, Thread.ofPlatform().name("site").daemon().factory());
    }

    public <T> T call(Work<T> work) throws IOException, InterruptedException {
        var abandoned = new AtomicBoolean();
        try {
            return threads.submit(() -> {
                        if (abandoned.get()) {
                            throw new InterruptedIOException();
                        }
                        return work.get(abandoned::get);
                    })
                    .get();
        } catch (RejectedExecutionException e) {
            throw new IOException("the site has been removed", e);
        } catch (ExecutionException e) {
            throw switch (e.getCause()) {
                case IOException failure -> failure;
                case RuntimeException fault -> throw fault;
                case null, default -> new IOException(e);
            };
        } finally {
            abandoned.set(true);
        }
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
