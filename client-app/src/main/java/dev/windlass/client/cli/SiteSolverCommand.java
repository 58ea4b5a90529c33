package dev.windlass.client.cli;

import dev.windlass.model.site.Site;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.cli.Option;

final class SiteSolverCommand extends Command {
    private static final Option LAUNCHER = Syntax.option(
            "launcher", "COMMAND", "Starts its ranks, such as \"srun --mpi=pmix\"; its mpirun unless given.");
    private static final Option ALSO = Syntax.flag("also", "Keeps its other installations, for other versions.");

    SiteSolverCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Says how a solver, such as openfoam, is set up on a site.",
                        "NAME SOLVER",
                        SiteAddCommand.MODULE,
                        SiteAddCommand.SETUP,
                        LAUNCHER,
                        ALSO,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        session.attend(true);
        Site site = session.sites().get(arguments.operand(0));
        var added = new Site.Installation(
                arguments.operand(1).toLowerCase(Locale.ROOT),
                new Site.Setup(
                        arguments.values(SiteAddCommand.MODULE),
                        arguments.value(SiteAddCommand.SETUP).orElse("")),
                arguments.value(LAUNCHER).orElse(""));
        Stream<Site.Installation> kept = site.software().stream()
                .filter(each -> arguments.has(ALSO) || !each.solver().equals(added.solver()));
        return SiteAddCommand.save(
                session,
                site.with(
                        "software",
                        Value.list(Stream.concat(kept, Stream.of(added)).toList(), Site.Installation::write)));
    }
}
