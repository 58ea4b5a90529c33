package dev.windlass.engine.attempts;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import dev.windlass.model.component.Parameter;
import dev.windlass.model.formula.Formula;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Renders a component's Mustache templates with a node's values. A value is inserted as it is, and never read again. */
final class Templates {
    private static final Mustache.Compiler COMPILER = Mustache.compiler().escapeHTML(false);

    private final Map<Path, Map<Path, Template>> byComponent = new ConcurrentHashMap<>();

    /** The text of each file below the component's {@code templates}, by its path from there. */
    SortedMap<String, String> render(ResolvedNode node) {
        Map<String, Object> context = context(node.component().parameters(), node.values());
        node.component()
                .recipe()
                .derived()
                .forEach((name, formula) -> context.put(name, scalar(Formula.evaluate(formula, node.values()))));
        context.put("cores", node.cores());
        var files = new TreeMap<String, String>();
        byComponent
                .computeIfAbsent(node.component().folder().resolve("templates"), Templates::load)
                .forEach((path, template) -> files.put(path.toString(), template.execute(context)));
        return files;
    }

    private static Map<Path, Template> load(Path root) {
        var templates = new HashMap<Path, Template>();
        try (Stream<Path> files = Files.isDirectory(root) ? Files.walk(root) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                templates.put(root.relativize(file), COMPILER.compile(Files.readString(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return templates;
    }

    /** A truth value can open a section. */
    private static Object scalar(Value value) {
        return value instanceof Value.Flag(var on) ? on : value.plain();
    }

    /** A vector has x, y and z; a table is a list of rows; a choice also has a flag {@code name=value} for each value. */
    private static Map<String, Object> context(List<Parameter> parameters, Map<String, Value> values) {
        var context = new HashMap<String, Object>();
        for (Parameter parameter : parameters) {
            Value value = values.get(parameter.name());
            if (value != null) {
                context.put(
                        parameter.name(),
                        switch (value) {
                            case Value.Items(var xyz)
                            when parameter.type() == Parameter.Type.VECTOR ->
                                Map.of(
                                        "x",
                                        xyz.get(0).plain(),
                                        "y",
                                        xyz.get(1).plain(),
                                        "z",
                                        xyz.get(2).plain());
                            case Value.Items(var rows) ->
                                rows.stream()
                                        .map(row -> context(parameter.columns(), ((Value.Entries) row).entries()))
                                        .toList();
                            default -> scalar(value);
                        });
                parameter
                        .choices()
                        .forEach(choice -> context.put(parameter.name() + "=" + choice, choice.equals(value.plain())));
            }
        }
        return context;
    }
}
