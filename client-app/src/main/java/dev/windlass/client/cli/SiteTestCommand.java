package dev.windlass.client.cli;

import java.io.IOException;

final class SiteTestCommand extends Command {

    SiteTestCommand(Session session) {
        super(
                session,
                new Syntax("Logs in to a site, and checks its folder, scheduler and solvers.", "NAME", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(true);
        var checked = session.sites().check(session.sites().get(arguments.operand(0)));
        Findings.answer(console, checked.findings());
        return checked.usable() ? Cli.DONE : Cli.FAILED;
    }
}
