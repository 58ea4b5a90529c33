package dev.windlass.client.cli;

import dev.windlass.model.value.EntriesBuilder;
import java.io.IOException;
import java.util.List;

final class DeleteCommand extends Command {

    DeleteCommand(Session session) {
        super(session, new Syntax("Removes a run that was held back, and has not started.", "RUN", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        String id = arguments.operand(0);
        session.runs().delete(id);
        console.answer(() -> new EntriesBuilder().put("id", id).build(), () -> List.of("Deleted run " + id + "."));
        return Cli.DONE;
    }
}
