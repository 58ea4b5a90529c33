package dev.windlass.engine.software;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.component.Software;
import dev.windlass.model.run.Finding;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * A solver as a given environment finds it.
 *
 * @param variables what it needs set
 */
public record InstalledSoftware(Software software, Path program, Map<String, String> variables) {
    /** Looks on the environment's PATH, and says how to install the solver if it is not there. */
    public static InstalledSoftware find(Software software, Map<String, String> environment) throws IOException {
        Path program = Arrays.stream(environment.getOrDefault("PATH", "").split(":"))
                .map(folder -> Path.of(folder, software.program()))
                .filter(file -> file.isAbsolute() && Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .orElseThrow(() -> new BadInputException(software.title() + " is not installed: " + software.program()
                        + " is not on the PATH. " + software.install()));
        Path beside = requireNonNull(program.toRealPath().getParent());
        var variables = new LinkedHashMap<String, String>();
        software.variables()
                .forEach((name, folder) -> Stream.concat(
                                Stream.ofNullable(environment.get(name)), folder.near().stream())
                        .map(candidate -> beside.resolve(candidate).normalize())
                        .filter(candidate -> Files.exists(candidate.resolve(folder.holds())))
                        .findFirst()
                        .ifPresent(found -> variables.put(name, found.toString())));
        return new InstalledSoftware(software, program, variables);
    }

    /** Finds the solver and starts it. */
    public static Finding check(Software software, Map<String, String> environment) {
        try {
            InstalledSoftware found = find(software, environment);
            return new Finding(software.title(), true, found.version(environment) + " at " + found.program());
        } catch (BadInputException | IOException e) {
            return new Finding(software.title(), false, Wording.cause(e));
        }
    }

    /** Starts it to ask. Throws {@link BadInputException} if it does not start. */
    String version(Map<String, String> environment) throws IOException {
        var builder =
                new ProcessBuilder(Stream.concat(Stream.of(program.toString()), software.versionArguments().stream())
                        .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().putAll(variables);
        Process process = builder.redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .start();
        CompletableFuture.delayedExecutor(20, TimeUnit.SECONDS).execute(process::destroyForcibly);
        try (InputStream in = process.getInputStream()) {
            String output = new String(in.readAllBytes(), UTF_8);
            Optional<String> version = software.version()
                    .map(pattern -> pattern.matcher(output))
                    .filter(Matcher::find)
                    .map(found -> found.group(1));
            if (version.isEmpty() && process.onExit().join().exitValue() != 0) {
                throw new BadInputException(program + " does not start: "
                        + output.strip().lines().findFirst().orElse("it printed nothing") + ". " + software.install());
            }
            return version.orElse("of an unknown version");
        }
    }
}
