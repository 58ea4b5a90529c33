package dev.windlass.client.cli;

import java.io.IOException;

/** What every command has. */
abstract class Command {
    final Session session;
    final Console console;
    final Syntax syntax;

    Command(Session session, Syntax syntax) {
        this.session = session;
        this.syntax = syntax;
        console = session.console();
    }

    /** Gives the exit status. */
    abstract int call(Arguments arguments) throws IOException;
}
