package dev.windlass.client.cli;

import dev.windlass.api.local.Installation;
import dev.windlass.client.engine.EngineException;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Picks the command, runs it, and turns what goes wrong into a message and an exit status. */
public final class Cli {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG = 2;

    private Cli() {}

    /** Opens the desktop, and returns when it has been closed. */
    public interface Window {
        void open(Installation installation, List<Path> files) throws IOException;
    }

    public static int execute(String[] arguments, Installation installation, Window window) {
        var session = new Session(installation, System.getenv());
        var commands = new LinkedHashMap<String, Supplier<Command>>();
        commands.put("open", () -> new OpenCommand(session, window));
        commands.put("validate", () -> new ValidateCommand(session));
        commands.put("convert", () -> new ConvertCommand(session));
        commands.put("run", () -> new RunCommand(session));
        commands.put("status", () -> new StatusCommand(session));
        commands.put("watch", () -> new WatchCommand(session));
        commands.put("runs", () -> new RunsCommand(session));
        commands.put("logs", () -> new LogsCommand(session));
        commands.put("fetch", () -> new FetchCommand(session));
        commands.put("cancel", () -> new CancelCommand(session));
        commands.put("components", () -> new ComponentsCommand(session));
        commands.put("doctor", () -> new DoctorCommand(session));
        commands.put("engine", () -> new EngineCommand(session));

        String[] words = arguments.length == 0 ? new String[] {"open"} : arguments;
        var root = CommandSpec.create()
                .name("windlass")
                .version("Windlass " + Installation.version())
                .mixinStandardHelpOptions(true);
        root.usageMessage()
                .description("Draws, runs and shows CFD workflows. With no command, it opens the desktop.")
                .footer("", "Exit status: 0 done, 1 the run failed, 2 the input or the call was wrong.");
        var line = new CommandLine(root);
        // Reading a command's annotations takes time, so only the one that is called for is read.
        commands.forEach((name, command) -> {
            if (name.equals(words[0]) || !commands.containsKey(words[0])) {
                line.addSubcommand(name, command.get());
            }
        });
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((e, _) -> {
                    if (Arrays.asList(words).contains("--json")) {
                        session.console().answerInJson();
                    }
                    String called = e.getCommandLine().getCommandSpec().qualifiedName();
                    session.console()
                            .fail(
                                    called.equals("windlass") && !words[0].startsWith("-")
                                            ? "There is no command \"" + words[0] + "\". "
                                                    + Wording.alternatives(words[0], commands.keySet())
                                            : e.getMessage() + "\nSee \"" + called + " --help\".");
                    return WRONG;
                })
                .setExecutionExceptionHandler((e, _, _) -> {
                    session.console().fail(Wording.cause(e));
                    return switch (e) {
                        case BadInputException _, IOException _, UncheckedIOException _, InvalidPathException _ ->
                            WRONG;
                        case EngineException _ -> FAILED;
                        default -> throw e;
                    };
                })
                .execute(words);
    }
}
