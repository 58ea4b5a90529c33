package dev.windlass.engine.transport;

import java.io.IOException;

/** Runs Bash on some machine. */
public interface Commands {

    /** Whatever the machine prints at login is no part of the reply. */
    Reply run(String script) throws IOException, InterruptedException;
}
