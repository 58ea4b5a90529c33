package dev.windlass.client.cli;

import dev.windlass.client.engine.EngineConnection;
import dev.windlass.client.engine.EngineInfo;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

final class EngineCommand extends Command {
    EngineCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Starts, stops or shows your own engine. Other commands start it when they need it.",
                        "start|stop|status",
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        EngineConnection engine = session.engine();
        Optional<EngineInfo> running = switch (arguments.operand(0)) {
            case "start" -> Optional.of(engine.start());
            case "status" -> engine.status();
            case "stop" -> {
                engine.stop()
                        .filter(stopped -> stopped.activeRuns() > 0)
                        .ifPresent(stopped -> console.say("It leaves " + Wording.count(stopped.activeRuns(), "run")
                                + " unfinished. Running tasks go on; the rest wait until the engine starts again."));
                yield Optional.empty();
            }
            default -> throw new BadInputException("Say start, stop or status, not \"" + arguments.operand(0) + "\".");
        };
        var json = new EntriesBuilder()
                .put("running", Value.of(running.isPresent()))
                .put("pid", new Value.Nothing());
        String socket = session.home().socket().toString();
        running.ifPresent(info -> json.put("pid", info.pid())
                .put("version", info.version())
                .put("cores", info.cores())
                .put("activeRuns", info.activeRuns())
                .put("socket", socket));
        console.answer(
                json::build,
                () -> List.of(running.map(info ->
                                "The engine is running: pid " + info.pid() + ", " + Wording.count(info.cores(), "core")
                                        + ", " + Wording.count(info.activeRuns(), "active run") + ".")
                        .orElse("The engine is not running.")));
        return Cli.DONE;
    }
}
