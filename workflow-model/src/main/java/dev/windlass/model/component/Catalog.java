package dev.windlass.model.component;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The components in a folder: {@code components/NAME/manifest.json} and {@code software/NAME.json}, read on demand. */
public final class Catalog {
    private final Path root;
    private final SortedSet<String> names;
    private final Map<String, Component> components = new ConcurrentHashMap<>();
    private final Map<String, Software> software = new ConcurrentHashMap<>();

    public Catalog(Path root) throws IOException {
        this.root = root;
        try (Stream<Path> folders = Files.list(root.resolve("components"))) {
            names = Collections.unmodifiableSortedSet(folders.map(folder -> String.valueOf(folder.getFileName()))
                    .collect(Collectors.toCollection(TreeSet::new)));
        }
    }

    public SortedSet<String> names() {
        return names;
    }

    public Optional<Component> component(String name) {
        return names.contains(name)
                ? Optional.of(
                        components.computeIfAbsent(name, _ -> Manifests.component(root.resolve("components", name))))
                : Optional.empty();
    }

    /** In the palette's order. */
    public List<Component> all() {
        return names.stream()
                .flatMap(name -> component(name).stream())
                .sorted(Comparator.comparing(Component::group))
                .toList();
    }

    /** The solver that a component needs, if any. */
    public Optional<Software> softwareOf(Component component) {
        return Optional.of(component.recipe().software())
                .filter(name -> !name.isEmpty())
                .map(name -> software.computeIfAbsent(
                        name, _ -> Manifests.software(root.resolve("software", name + ".json"))));
    }

    /** All that some component needs, by name. */
    public SortedMap<String, Software> solvers() {
        var solvers = new TreeMap<String, Software>();
        all().forEach(component -> softwareOf(component)
                .ifPresent(solver -> solvers.put(component.recipe().software(), solver)));
        return solvers;
    }
}
