package dev.windlass.client.desktop.parameters;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.component.Parameter;
import dev.windlass.model.site.Site;
import dev.windlass.model.validation.Problem;
import dev.windlass.model.value.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The view-model of a site's dialog. */
final class SiteForm {
    private static final List<String> COUNTS = List.of("coresPerNode", "maxJobs", "fileDelay");

    private final Optional<Site> before;
    private final List<String> taken;
    private final List<String> solvers;

    /** {@code taken} are the names of all sites. */
    SiteForm(Optional<Site> before, List<String> taken, List<String> solvers) {
        this.before = before;
        this.taken = taken;
        this.solvers = solvers;
    }

    List<Parameter> parameters() {
        return List.of(
                Parameter.text("name", "Name", "What workflows call it."),
                Parameter.of(
                        "type",
                        "Scheduler",
                        Parameter.Type.CHOICE,
                        "\"host\" is a machine with none.",
                        List.of("slurm", "host"),
                        List.of()),
                Parameter.text(
                        "ssh", "SSH host", "As you would give it to ssh. Leave it empty for Slurm on this machine."),
                Parameter.text(
                        "workdir", "Work folder", "A folder there that all nodes see, such as /scratch/me/windlass."),
                Parameter.text("partition", "Partition", "Empty for the default."),
                Parameter.text("account", "Account", ""),
                Parameter.of(
                        "software",
                        "Solvers",
                        Parameter.Type.TABLE,
                        "Only for a solver that is not on the PATH there, or needs another launcher than its mpirun.",
                        List.of(),
                        List.of(
                                Parameter.of("solver", "Solver", Parameter.Type.CHOICE, "", solvers, List.of())
                                        .folded(),
                                Parameter.text("modules", "Modules", ""),
                                Parameter.text("setup", "Then run", ""),
                                Parameter.text("launcher", "Launcher", ""))),
                Parameter.of(
                                "sshConfig",
                                "SSH configuration",
                                Parameter.Type.PATH,
                                "Empty for your own.",
                                List.of(),
                                List.of())
                        .folded(),
                Parameter.text("coresPerNode", "Cores a node", "Empty for all of a node's CPUs.")
                        .folded(),
                Parameter.text("modules", "Modules", "Loaded before any command, with spaces between them.")
                        .folded(),
                Parameter.of("setup", "Then run", Parameter.Type.SCRIPT, "Lines of Bash.", List.of(), List.of())
                        .folded(),
                Parameter.of(
                                "options",
                                "More options for sbatch",
                                Parameter.Type.SCRIPT,
                                "One a line, such as --qos=debug.",
                                List.of(),
                                List.of())
                        .folded(),
                Parameter.text("maxJobs", "Most jobs at once", "1000 if empty.").folded(),
                Parameter.text(
                                "fileDelay",
                                "File delay",
                                "The seconds that a file may take to appear on another node; 60 if empty.")
                        .folded());
    }

    Map<String, Value> given() {
        return before.map(site -> shown(site.write().entries())).orElse(Map.of("type", Value.of("slurm")));
    }

    private static Map<String, Value> shown(Map<String, Value> settings) {
        var shown = new LinkedHashMap<String, Value>();
        settings.forEach((key, value) -> shown.put(
                key,
                switch (value) {
                    case Value.Items(var rows)
                    when key.equals("software") ->
                        Value.list(rows, row -> new Value.Entries(shown(((Value.Entries) row).entries())));
                    case Value.Items(var words) ->
                        Value.of(words.stream()
                                .map(Value::plain)
                                .collect(Collectors.joining(key.equals("options") ? "\n" : " ")));
                    default -> Value.of(value.plain());
                }));
        return shown;
    }

    /** Throws {@link BadInputException}, a problem a line. */
    Site site(Map<String, Value> values) {
        return Site.of(settings(values, Map.of("name", Value.of(""), "workdir", Value.of(""))));
    }

    private Map<String, Value> settings(Map<String, Value> values, Map<String, Value> absent) {
        var settings = new LinkedHashMap<>(absent);
        values.forEach((key, value) -> {
            String text = value.plain().strip();
            if (value instanceof Value.Items(var rows)) {
                settings.put(
                        key,
                        Value.list(
                                rows,
                                row -> new Value.Entries(settings(
                                        ((Value.Entries) row).entries(),
                                        Map.of("solver", Value.of(solvers.getFirst()))))));
            } else if (key.equals("modules") || key.equals("options")) {
                settings.put(
                        key,
                        Value.list(
                                Stream.of(text.split(key.equals("options") ? "\\s*\n\\s*" : "[\\s,]+"))
                                        .filter(word -> !word.isEmpty())
                                        .toList(),
                                Value::of));
            } else if (!text.isEmpty()) {
                settings.put(key, COUNTS.contains(key) ? Typed.value(text) : Value.of(text));
            }
        });
        return settings;
    }

    FormDialog.Check check(Map<String, Value> values) {
        var faults = new HashMap<String, String>();
        try {
            String name = site(values).name();
            if (taken.contains(name) && !before.map(Site::name).equals(Optional.of(name))) {
                faults.put("name", "Another site is called that.");
            }
        } catch (BadInputException e) {
            Pattern.compile("(?m)^[^\"]*\"(\\w+)\" (.*)$")
                    .matcher(Wording.cause(e))
                    .results()
                    .forEach(fault -> faults.put(fault.group(1), Problem.sentence(fault.group(2))));
        }
        return new FormDialog.Check(faults, values);
    }
}
