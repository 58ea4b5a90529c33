package dev.windlass.client.cli;

import dev.windlass.model.value.EntriesBuilder;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;

final class SiteRemoveCommand extends Command {
    private static final Option FORCE =
            Syntax.flag("force", "For a site that is gone for good: cancels its runs without reaching their jobs.");

    SiteRemoveCommand(Session session) {
        super(session, new Syntax("Forgets a site. Its files stay there.", "NAME", FORCE, Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        String folder = session.sites().remove(arguments.operand(0), arguments.has(FORCE));
        console.answer(
                () -> new EntriesBuilder().put("folder", folder).build(),
                () -> List.of(
                        "Removed. Its files stay in " + folder + ".",
                        "To fetch results from there, add it again with the same name and work folder."));
        return Cli.DONE;
    }
}
