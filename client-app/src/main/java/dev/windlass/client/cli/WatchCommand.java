package dev.windlass.client.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(description = "Follows a run to its end, and exits as \"run\" does.")
final class WatchCommand extends AboutRunCommand {
    @CommandLine.Option(names = "--out", paramLabel = "DIR", description = "Writes the results into this folder.")
    Optional<Path> out = Optional.empty();

    WatchCommand(Session session) {
        super(session);
    }

    @Override
    public Integer call() throws IOException {
        var follower = new RunFollower(session, session.runs().status(id));
        return follower.follow(out.isPresent() ? Optional.of(session.resultFolder(out.get())) : Optional.empty());
    }
}
