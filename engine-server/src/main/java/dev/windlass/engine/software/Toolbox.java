package dev.windlass.engine.software;

import static java.util.Objects.requireNonNull;

import dev.windlass.model.artifact.Naming;
import dev.windlass.model.component.Component;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Names, by content, what does a component's work: its definition, its solver, and this build's Java steps. */
public final class Toolbox {
    private final String build;
    private final Map<String, String> definitions = new ConcurrentHashMap<>();

    /** {@code build} is different for every build of Windlass. */
    public Toolbox(String build) {
        this.build = build;
    }

    public Map<String, Value> of(Component component, Optional<InstalledSoftware> solver) throws IOException {
        if (!definitions.containsKey(component.name())) {
            definitions.put(
                    component.name(),
                    new Naming().capture(component.folder()).digest().sha256());
        }
        var tools = new EntriesBuilder()
                .put("component", component.name())
                .put("definition", requireNonNull(definitions.get(component.name())));
        if (!component.recipe().compute().isEmpty()) {
            tools.put("build", build);
        }
        solver.ifPresent(found -> tools.put("solver", found.software().title() + " " + found.version())
                .put("program", found.digest()));
        return tools.build().entries();
    }
}
