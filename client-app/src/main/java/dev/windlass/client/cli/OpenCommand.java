package dev.windlass.client.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(description = "Opens workflows, or OpenFOAM cases, in the desktop.")
final class OpenCommand extends Command {
    private final Cli.Window window;

    @CommandLine.Parameters(
            paramLabel = "FILE",
            description = "A workflow (.json, .xml), a case's folder, or its .foam file.")
    List<Path> files = new ArrayList<>();

    OpenCommand(Session session, Cli.Window window) {
        super(session);
        this.window = window;
    }

    @Override
    public Integer call() throws IOException {
        window.open(session.installation(), files);
        return Cli.DONE;
    }
}
