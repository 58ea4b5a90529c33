package dev.windlass.engine.transport;

import java.io.IOException;
import java.nio.file.Path;

/**
 * The way to a site. Any number of threads may use it. Every method throws {@link UnreachableException} if the way is
 * broken, and then may or may not have had its effect; the next call tries to mend it.
 */
public interface Transport extends Commands, AutoCloseable {

    /** Appends what a file has from {@code offset} on to a file there, which has that many bytes already. */
    void send(Path file, long offset, String to) throws IOException, InterruptedException;

    /** Appends to a file here what it lacks of a file there. */
    void receive(String from, Path file) throws IOException, InterruptedException;

    @Override
    void close();
}
