package dev.windlass.client.cli;

import java.io.IOException;

final class WatchCommand extends Command {

    WatchCommand(Session session) {
        super(
                session,
                new Syntax("Follows a run to its end, and exits as \"run\" does.", "RUN", Syntax.OUT, Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(false);

        var follower = new RunFollower(session, session.runs().status(arguments.operand(0)));
        return follower.follow(session.resultFolder(arguments));
    }
}
