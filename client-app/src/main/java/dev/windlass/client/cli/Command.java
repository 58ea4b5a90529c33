package dev.windlass.client.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** What every command has. {@link #call} gives the exit status. */
abstract class Command implements Callable<Integer> {
    final Session session;
    final Console console;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    Command(Session session) {
        this.session = session;
        console = session.console();
    }

    /** A command that can answer in JSON. */
    abstract static class WithJson extends Command {
        WithJson(Session session) {
            super(session);
        }

        @Option(names = "--json", description = "Prints one JSON value, and all else on standard error.")
        void json(boolean on) {
            if (on) {
                console.answerInJson();
            }
        }
    }
}
