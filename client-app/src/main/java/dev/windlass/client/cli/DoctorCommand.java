package dev.windlass.client.cli;

import dev.windlass.client.engine.EngineException;
import dev.windlass.client.engine.EngineInfo;
import dev.windlass.model.Wording;
import dev.windlass.model.run.Finding;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

final class DoctorCommand extends Command {

    DoctorCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Checks the engine, the solvers and VTK, and says how to mend what is wrong.",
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
        } catch (IOException | UncheckedIOException | EngineException e) {
            findings.add(new Finding("Engine", false, Wording.cause(e)));
        }
        console.answer(
                () -> Value.list(
                        findings,
                        each -> new EntriesBuilder()
                                .put("name", each.name())
                                .put("ok", Value.of(each.ok()))
                                .put("detail", each.detail())
                                .build()),
                () -> Console.table(findings.stream()
                        .map(each -> List.of(each.ok() ? "ok" : "PROBLEM", each.name(), each.detail()))
                        .toList()));
        return findings.stream().allMatch(Finding::ok) ? Cli.DONE : Cli.FAILED;
    }
}
