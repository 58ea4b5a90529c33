package dev.windlass.engine.software;

import static java.util.Objects.requireNonNull;

import dev.windlass.model.artifact.Digest;
import dev.windlass.model.artifact.Naming;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Component;
import dev.windlass.model.component.Software;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Names, by content, what does a component's work: its definition, its solver, and this build's Java steps. */
public final class Toolbox {
    private final Catalog catalog;
    private final String build;
    private final Map<String, String> definitions = new ConcurrentHashMap<>();
    /** By the solver's program, since asking for a version means starting it. */
    private final Map<Digest, String> versions = new ConcurrentHashMap<>();

    /** {@code build} is different for every build of Windlass. */
    public Toolbox(Catalog catalog, String build) {
        this.catalog = catalog;
        this.build = build;
    }

    /** Throws {@link BadInputException}, with how to install it, if the solver is missing. */
    public Map<String, Value> of(Component component, Map<String, String> environment) throws IOException {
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
        Optional<Software> software = catalog.softwareOf(component);
        if (software.isPresent()) {
            InstalledSoftware found = InstalledSoftware.find(software.get(), environment);
            Digest program = Digest.of(found.program());
            if (!versions.containsKey(program)) {
                versions.put(program, found.version(environment));
            }
            tools.put("solver", software.get().title() + " " + versions.get(program))
                    .put("program", program.sha256());
        }
        return tools.build().entries();
    }
}
