package dev.windlass.engine.transport.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.jcraft.jsch.HostKey;
import dev.windlass.model.site.Bash;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the user's known_hosts files say of one host. They are only ever appended to. */
final class KnownKeys {
    private final HostConfig config;
    private final Set<Path> holders = new LinkedHashSet<>();
    private final StringBuilder lines = new StringBuilder();

    KnownKeys(HostConfig config) throws IOException {
        this.config = config;
        for (Path file : Stream.of("userknownhostsfile", "globalknownhostsfile")
                .flatMap(key -> config.files(key).stream())
                .filter(Files::isRegularFile)
                .toList()) {
            OpenSsh.run(List.of("ssh-keygen", "-F", config.keyName(), "-f", file.toString()))
                    .text()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> {
                        holders.add(file);
                        lines.append(line.strip().replaceFirst("^(@\\S+\\s+)?\\S+", "$1" + Login.KEY_NAME))
                                .append('\n');
                    });
        }
    }

    InputStream lines() {
        return new ByteArrayInputStream(lines.toString().getBytes(UTF_8));
    }

    /** Returns if a key that matched none may be trusted from now on, and throws why not otherwise. */
    void admit(HostKey key, String fingerprint, Predicate<String> userAgrees) throws IOException {
        String shown = key.getType() + " " + fingerprint;
        // A key of another type than the known one is as suspect as another key of the same.
        if (lines.toString().lines().anyMatch(line -> !line.startsWith("@"))) {
            throw new IOException("the host key of " + config.keyName() + " has changed, to " + shown
                    + ". Somebody may be listening in. If the site confirms the new key, remove the old one with: "
                    + Bash.words(List.of(
                            "ssh-keygen",
                            "-R",
                            config.keyName(),
                            "-f",
                            holders.iterator().next())));
        }
        boolean trusted = switch (config.get("stricthostkeychecking")) {
            case "accept-new", "false", "no" -> true;
            case "ask" ->
                userAgrees.test(config.keyName() + " is not a known host. Its key is " + shown
                        + ".\nIs that the key that the site publishes?");
            default -> false;
        };
        if (!trusted) {
            throw new IOException("the host key of " + config.keyName() + " is unknown (" + shown
                    + "). Check it, and accept it on a terminal, in the desktop, or with ssh");
        }
        String entry = " " + key.getType() + " " + key.getKey() + "\n";
        lines.append(Login.KEY_NAME).append(entry);
        for (Path file : config.files("userknownhostsfile").stream().limit(1).toList()) {
            Files.createDirectories(
                    requireNonNull(file.toAbsolutePath().getParent()),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            // The file's last line may lack its end.
            Files.writeString(
                    file,
                    (file.toFile().length() > 0 ? "\n" : "") + config.keyName() + entry,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
    }
}
