package dev.windlass.engine.software;

import dev.windlass.model.component.Recipe;
import dev.windlass.model.component.Software;
import dev.windlass.model.run.Finding;
import dev.windlass.model.site.Site;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A solver as it was found on a machine.
 *
 * @param digest of its program
 * @param setup what comes before its commands
 * @param variables what it needs set
 * @param launcher empty if it has no MPI there
 */
public record InstalledSoftware(
        Software software,
        String program,
        String digest,
        String version,
        Site.Setup setup,
        Map<String, String> variables,
        Optional<Launcher> launcher) {

    public Finding finding() {
        return new Finding(software.title(), true, version + " at " + program);
    }

    /** A command's arguments, with the launcher's before them if it needs that. */
    public List<String> launched(Recipe.Command command, int cores) {
        return command.mpi() ? launcher.orElseThrow().command(cores, command.run()) : command.run();
    }
}
