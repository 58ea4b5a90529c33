package dev.windlass.engine.attempts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.software.InstalledSoftware;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.component.Port;
import dev.windlass.model.component.Recipe;
import dev.windlass.model.site.Bash;
import dev.windlass.model.site.Site;
import dev.windlass.model.validation.ResolvedNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;

/** Writes what a job on a site reads to carry out one attempt. job.sh has the functions that it uses. */
final class TaskScript {
    private TaskScript() {}

    static String text(Assignment assignment, Attempts.Means means) throws IOException {
        ResolvedNode node = assignment.node();
        String rest = "work() {\n" + work(assignment) + "}\n\nstage() {\n" + stage(assignment, means) + "}\n";
        // Named by all that decides the work, so that corrected parameters start afresh.
        String saved = node.component().recipe().checkpoint().isEmpty()
                ? ""
                : "saved=$run/saved-" + assignment.name().replaceAll("-.*", "-")
                        + Digest.of(rest.getBytes(UTF_8)).sha256().substring(0, 16) + "\n";
        return "# The task \"" + node.node().id() + "\" (" + node.component().name() + ")\n" + "outputs=("
                + Bash.words(wanted(node)) + ")\n" + saved + "\n" + rest;
    }

    /** What is needed of the folder once the commands have ended. */
    static List<String> wanted(ResolvedNode node) {
        Recipe recipe = node.component().recipe();
        return recipe.compute().isEmpty()
                ? node.outputs().stream().map(Port::path).toList()
                : recipe.computeReads();
    }

    private static String stage(Assignment assignment, Attempts.Means means) throws IOException {
        var entries = new TreeMap<String, Optional<Artifact>>(Map.of("out", Optional.empty()));
        for (var input : assignment.inputs().entrySet()) {
            boolean folder = input.getValue().kind() == Artifact.Kind.FOLDER;
            entries.put(input.getKey(), Optional.of(input.getValue()).filter(_ -> !folder));
            if (folder) {
                means.store()
                        .listing(input.getValue())
                        .entries()
                        .forEach((path, file) -> entries.put(input.getKey() + "/" + path, file));
            }
        }
        Map<String, String> rendered = means.templates().render(assignment.node());
        var folders = new TreeSet<String>();
        var lines = new StringBuilder();
        entries.forEach((path, file) -> {
            folders.add(file.isEmpty() ? path : parent(path));
            file.ifPresent(blob -> lines.append("put " + blob.digest().sha256() + " " + Bash.quote(path) + "\n"
                    + (blob.kind() == Artifact.Kind.EXECUTABLE ? "chmod u+x " + Bash.quote(path) + "\n" : "")));
        });
        rendered.forEach((path, text) -> {
            folders.add(parent(path));
            lines.append("printf %s " + Bash.quote(text) + " >" + Bash.quote(path) + "\n");
        });
        return folders.stream()
                        .gather(Gatherers.windowFixed(200))
                        .map(some -> "mkdir -p " + Bash.words(some) + "\n")
                        .collect(Collectors.joining())
                + lines;
    }

    private static String parent(String path) {
        return path.contains("/") ? path.substring(0, path.lastIndexOf('/')) : ".";
    }

    private static String work(Assignment assignment) {
        List<Recipe.Command> commands = assignment.node().commands();
        Optional<Recipe.Checkpoint> checkpoint =
                assignment.node().component().recipe().checkpoint();
        // Through env, since a workflow's parameter may be called like any variable of the job's.
        String variables = Bash.words(assignment.variables().entrySet().stream()
                .map(variable -> variable.getKey() + "=" + variable.getValue())
                .toList());
        Function<List<Recipe.Command>, String> lines = some -> some.stream()
                .map(command -> checkpoint
                                .filter(_ -> command.saves())
                                .map(how -> "saving " + Bash.quote(how.signal()) + " ")
                                .orElse("")
                        + "env \"${variables[@]}\" "
                        + Bash.words(assignment
                                .placement()
                                .launched(command, assignment.node().cores()))
                        + " || return\n")
                .collect(Collectors.joining());
        int saver =
                (int) commands.stream().takeWhile(command -> !command.saves()).count();
        return Bash.setup(assignment
                        .placement()
                        .solver()
                        .map(InstalledSoftware::setup)
                        .orElse(Site.Setup.NONE))
                + "local variables=(" + variables + ")\n"
                + checkpoint
                        .map(how -> "if [[ -n $continued ]]; then\n" + lines.apply(how.before()) + ":\nelse\n"
                                + lines.apply(commands.subList(0, saver)) + ":\nfi\n"
                                + lines.apply(commands.subList(saver, commands.size())))
                        .orElseGet(() -> lines.apply(commands));
    }
}
