package dev.windlass.client.cli;

import dev.windlass.client.engine.EngineException;
import dev.windlass.client.engine.EngineInfo;
import dev.windlass.model.Wording;
import dev.windlass.model.run.Finding;
import dev.windlass.model.site.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;

final class DoctorCommand extends Command {

    DoctorCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Checks the engine, the solvers, VTK and the sites, and says how to mend what is wrong.",
                        "",
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        var findings = new ArrayList<Finding>();
        findings.add(new Finding("Java", true, Runtime.version() + " at " + System.getProperty("java.home")));
        try {
            findings.add(new Finding("Home", true, session.home().root().toString()));
            EngineInfo engine = session.engine().start();
            findings.add(new Finding(
                    "Engine",
                    true,
                    engine.version() + " with " + Wording.count(engine.cores(), "core") + "; its log is "
                            + session.home().engineLog()));
            findings.addAll(session.runs().checkSoftware());
            session.attend(false);
            for (Site site : session.sites().all()) {
                session.sites()
                        .check(site)
                        .findings()
                        .forEach(each ->
                                findings.add(new Finding(site.name() + ": " + each.name(), each.ok(), each.detail())));
            }
        } catch (IOException | UncheckedIOException | EngineException e) {
            findings.add(new Finding("Engine", false, Wording.cause(e)));
        }
        Findings.answer(console, findings);
        return findings.stream().allMatch(Finding::ok) ? Cli.DONE : Cli.FAILED;
    }
}
