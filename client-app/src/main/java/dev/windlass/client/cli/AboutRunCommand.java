package dev.windlass.client.cli;

import picocli.CommandLine;

/** A command about one run. */
abstract class AboutRunCommand extends Command.WithJson {
    @CommandLine.Parameters(index = "0", paramLabel = "RUN", description = "The run's id.")
    String id = "";

    AboutRunCommand(Session session) {
        super(session);
    }
}
