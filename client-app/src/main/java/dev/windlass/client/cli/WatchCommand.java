package dev.windlass.client.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

final class WatchCommand extends Command {

    WatchCommand(Session session) {
        super(
                session,
                new Syntax("Follows a run to its end, and exits as \"run\" does.", "RUN", Syntax.OUT, Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        Optional<Path> out = arguments.path(Syntax.OUT);
        var follower = new RunFollower(session, session.runs().status(arguments.operand(0)));
        return follower.follow(out.isPresent() ? Optional.of(session.resultFolder(out.get())) : Optional.empty());
    }
}
