package dev.windlass.client.cli;

import dev.windlass.model.site.Site;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.List;

final class SiteListCommand extends Command {

    SiteListCommand(Session session) {
        super(session, new Syntax("Lists the sites; with --json, with all of their settings.", "", Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        List<Site> sites = session.sites().all();
        console.answer(
                () -> Value.list(sites, Site::write),
                () -> sites.isEmpty()
                        ? List.of("There are no sites yet. Add one with \"windlass site add\".")
                        : Console.table(sites.stream()
                                .map(site -> List.of(site.name(), site.brief(), site.workdir()))
                                .toList()));
        return Cli.DONE;
    }
}
