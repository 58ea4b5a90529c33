package dev.windlass.engine.attempts;

import dev.windlass.components.Computation;
import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.dispatch.Pool;
import dev.windlass.engine.planning.Placement;
import dev.windlass.engine.planning.Plan;
import dev.windlass.engine.sites.Depot;
import dev.windlass.model.BadInputException;
import java.io.IOException;
import java.util.Map;

/** Makes attempts, and holds what they share. */
public final class Attempts {
    private final Means means;

    record Means(
            ArtifactStore store,
            Depot depot,
            Workspace workspace,
            Templates templates,
            Map<String, Computation> computations) {}

    public Attempts(ArtifactStore store, Depot depot, Workspace workspace, Map<String, Computation> computations) {
        means = new Means(store, depot, workspace, new Templates(), computations);
    }

    public Attempt of(Assignment assignment) {
        return new Attempt(
                assignment,
                assignment
                        .placement()
                        .remote()
                        .<Venue>map(remote -> new SiteVenue(assignment, means, remote))
                        .orElseGet(() -> new LocalVenue(assignment, means)),
                means);
    }

    /** What a site would be given for a node, but for the lines that copy its inputs, which may not exist yet. */
    public String script(Plan plan, String node) throws IOException {
        int number = plan.workflow().nodes().indexOf(plan.workflow().named(node));
        Placement.Remote remote = plan.placement(node)
                .remote()
                .orElseThrow(() -> new BadInputException(
                        "\"" + node + "\" runs on this machine, so it has no job script. Choose a site for it."));
        var assignment = new Assignment(
                plan,
                plan.tasks().get(number),
                Map.of(),
                means.workspace().files(0, plan.record().token(), number, 1),
                _ -> {});
        Pool pool = SiteVenue.pool(assignment, remote);
        return pool.head() + "\n" + TaskScript.text(assignment, means) + "\n" + Pool.loop();
    }
}
