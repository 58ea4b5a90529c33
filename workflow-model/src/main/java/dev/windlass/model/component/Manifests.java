package dev.windlass.model.component;

import dev.windlass.model.BadInputException;
import dev.windlass.model.files.RelativePath;
import dev.windlass.model.run.Failure;
import dev.windlass.model.value.Fields;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the JSON that describes a component or a solver. */
final class Manifests {
    private static final Recipe.Verdict BY_EXIT_STATUS =
            new Recipe.Verdict(List.of(), Optional.empty(), Optional.empty(), Optional.empty(), "");

    private Manifests() {}

    static Component component(Path folder) {
        return read(
                folder.resolve("manifest.json"),
                fields -> new Component(
                        String.valueOf(folder.getFileName()),
                        fields.text("title"),
                        fields.choice("group", Component.Group.class),
                        fields.text("icon"),
                        fields.text("summary"),
                        fields.flag("declaresPorts"),
                        fields.objects("inputs", "input", port -> port(port, "in/")),
                        fields.objects("outputs", "output", port -> port(port, "out/")),
                        fields.objects("parameters", "parameter", Manifests::parameter),
                        fields.objects(
                                "rules", "rule", rule -> new Component.Rule(rule.text("holds"), rule.text("message"))),
                        recipe(fields),
                        folder));
    }

    static Software software(Path file) {
        return read(
                file,
                fields -> new Software(
                        fields.text("title"),
                        fields.text("program"),
                        fields.text("install"),
                        fields.objectsByName(
                                "variables", folder -> new Software.Folder(folder.text("holds"), folder.texts("near"))),
                        fields.texts("versionArguments"),
                        fields.pattern("version")));
    }

    private static <T> T read(Path file, Function<Fields, T> reader) {
        try {
            var source = new Source();
            T result = Fields.read(source, Json.read(Files.readAllBytes(file), source), "the manifest", reader);
            source.refuseIfWrong();
            return result;
        } catch (BadInputException e) {
            throw e.in(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Port port(Fields fields, String usualFolder) {
        String name = fields.text("name");
        String path = fields.text("path", usualFolder + name);
        if (!RelativePath.staysInside(path)) {
            fields.complain("path", "must stay inside the task's folder");
        }
        return new Port(
                name,
                fields.choice("type", PortType.class),
                fields.flag("many"),
                path,
                fields.text("passes", ""),
                fields.text("help", ""),
                fields.objects(
                        "describes",
                        "fact",
                        fact -> new Port.Fact(fact.text("fact"), fact.texts("values"), fact.text("when", ""))));
    }

    private static Parameter parameter(Fields fields) {
        return new Parameter(
                fields.text("name"),
                fields.text("label"),
                fields.choice("type", Parameter.Type.class),
                fields.text("unit", ""),
                fields.text("help", ""),
                fields.value("default"),
                new Parameter.Range(
                        fields.number("minimum").orElse(Double.NEGATIVE_INFINITY),
                        fields.number("maximum").orElse(Double.POSITIVE_INFINITY),
                        fields.number("above").orElse(Double.NEGATIVE_INFINITY)),
                fields.texts("choices"),
                fields.pattern("pattern"),
                fields.text("when", ""),
                fields.text("among", ""),
                fields.flag("headline"),
                fields.flag("advanced"),
                fields.objects("columns", "column", Manifests::parameter));
    }

    private static Recipe recipe(Fields fields) {
        return new Recipe(
                fields.text("software", ""),
                fields.textsByName("derived"),
                fields.objects("commands", "command", Manifests::command),
                fields.flag("exportsParameters"),
                fields.flag("readsAnything"),
                fields.flag("parallel"),
                fields.text("compute", ""),
                fields.texts("computeReads"),
                fields.object(
                        "checkpoint",
                        checkpoint -> new Recipe.Checkpoint(
                                checkpoint.text("signal"),
                                checkpoint.objects("before", "command", Manifests::command))),
                fields.object(
                        "progress",
                        progress -> new Recipe.Progress(required(progress, "step"), required(progress, "residual"))),
                fields.object("verdict", Manifests::verdict).orElse(BY_EXIT_STATUS));
    }

    private static Recipe.Command command(Fields fields) {
        return new Recipe.Command(
                fields.texts("run"), fields.text("when", ""), fields.flag("mpi"), fields.flag("saves"));
    }

    private static Recipe.Verdict verdict(Fields fields) {
        return new Recipe.Verdict(
                fields.objects(
                        "failures",
                        "failure",
                        failure -> new Recipe.Symptom(
                                required(failure, "line"),
                                failure.flag("ifAbsent"),
                                failure.choice("reason", Failure.Reason.class),
                                failure.text("message"))),
                fields.pattern("errorStart"),
                fields.pattern("errorEnd"),
                fields.pattern("summary"),
                fields.text("summaryText", "$0"));
    }

    private static Pattern required(Fields fields, String key) {
        return fields.pattern(key).orElseGet(() -> Pattern.compile(Pattern.quote(fields.text(key))));
    }
}
