package dev.windlass.engine.attempts;

import dev.windlass.components.Computation;
import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Component;
import java.util.Map;
import java.util.Optional;

/** Makes attempts, and holds what they share. */
public final class Attempts {
    private final Catalog catalog;
    private final ArtifactStore store;
    private final Map<String, Computation> computations;
    private final Templates templates = new Templates();

    public Attempts(Catalog catalog, ArtifactStore store, Map<String, Computation> computations) {
        this.catalog = catalog;
        this.store = store;
        this.computations = computations;
    }

    public Attempt of(Assignment assignment) {
        Component component = assignment.node().component();
        return new Attempt(
                assignment,
                store,
                templates,
                catalog.softwareOf(component),
                Optional.ofNullable(computations.get(component.recipe().compute())));
    }
}
