package dev.windlass.engine.transport;

import java.io.IOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.commons.io.function.IOSupplier;

/** Shells on one site, opened as they are needed and kept. */
public final class Shells implements AutoCloseable {
    /** With the channels for files, this stays below the ten that sshd allows a connection. */
    private static final int MOST = 5;

    private final Lanes lanes = new Lanes(MOST);
    private final Deque<Shell> idle = new ConcurrentLinkedDeque<>();
    private final IOSupplier<Shell> opener;

    public Shells(IOSupplier<Shell> opener) {
        this.opener = opener;
    }

    public Reply run(String script, byte[] input) throws IOException, InterruptedException {
        return lanes.call(_ -> {
            Shell shell = idle.poll();
            while (shell != null && !shell.isOpen()) {
                shell = idle.poll();
            }
            Shell used = shell == null ? opener.get() : shell;
            Reply reply = used.run(script, input);
            idle.push(used);
            return reply;
        });
    }

    @Override
    public void close() {
        lanes.close();
        idle.forEach(Shell::close);
    }
}
