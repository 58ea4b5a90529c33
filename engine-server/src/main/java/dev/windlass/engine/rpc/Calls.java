package dev.windlass.engine.rpc;

import dev.windlass.engine.journal.NotFoundException;
import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.mesh.MeshException;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/** Answers calls: exceptions become statuses, and a stream is sent only as fast as it is read. */
final class Calls {
    private static final System.Logger LOG = System.getLogger(Calls.class.getName());
    /** A status travels in a header, and clients refuse one past 8 KiB; a character may take nine bytes there. */
    private static final int MAX_DESCRIPTION = 800;

    private Calls() {}

    interface Answer<T> {
        T get() throws IOException, InterruptedException;
    }

    /** Makes a stream's messages. Its thread is interrupted when the caller leaves. */
    interface Producer<T> {
        void produce(Consumer<T> send) throws IOException, InterruptedException;
    }

    static <T> void answer(StreamObserver<T> caller, Answer<T> answer) {
        try {
            caller.onNext(answer.get());
            caller.onCompleted();
        } catch (IOException | InterruptedException | RuntimeException e) {
            caller.onError(status(e));
        }
    }

    static <T> void stream(StreamObserver<T> observer, Producer<T> producer) {
        var caller = (ServerCallStreamObserver<T>) observer;
        var ready = new Semaphore(0);
        Thread thread = Thread.ofVirtual().unstarted(() -> {
            try {
                producer.produce(message -> {
                    while (!caller.isReady()) {
                        if (caller.isCancelled()) {
                            throw Status.CANCELLED.asRuntimeException();
                        }
                        ready.acquireUninterruptibly();
                    }
                    caller.onNext(message);
                });
                caller.onCompleted();
            } catch (IOException | InterruptedException | RuntimeException e) {
                if (!caller.isCancelled()) {
                    caller.onError(status(e));
                }
            }
        });
        caller.setOnReadyHandler(ready::release);
        caller.setOnCancelHandler(() -> {
            thread.interrupt();
            ready.release();
        });
        thread.start();
    }

    static StatusRuntimeException status(Exception e) {
        Status status = switch (e) {
            case StatusRuntimeException given -> given.getStatus();
            case BadInputException _ -> described(Status.INVALID_ARGUMENT, e);
            case NotFoundException _ -> described(Status.NOT_FOUND, e);
            case MeshException _, UnreachableException _ -> described(Status.FAILED_PRECONDITION, e);
            default -> {
                LOG.log(System.Logger.Level.WARNING, "A call failed", e);
                yield described(Status.INTERNAL, e);
            }
        };
        return status.asRuntimeException();
    }

    private static Status described(Status status, Exception e) {
        String text = Wording.cause(e);
        int limit = text.chars().filter(c -> c > 127).count() < 200 ? 5 * MAX_DESCRIPTION : MAX_DESCRIPTION;
        return status.withDescription(text.length() > limit ? text.substring(0, limit) + "…" : text);
    }
}
