package dev.windlass.engine.transport.ssh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The settings that {@code ssh} would use for a host. */
record HostConfig(String file, Map<String, List<String>> settings) {

    /** {@code file} is empty for the user's own configuration. */
    static HostConfig resolve(String file, String destination) throws IOException {
        var command = new ArrayList<>(List.of("ssh", "-G", "-T"));
        if (!file.isEmpty()) {
            command.addAll(List.of("-F", file));
        }
        command.addAll(List.of("--", destination));
        return new HostConfig(
                file,
                OpenSsh.run(command)
                        .checked()
                        .text()
                        .lines()
                        .map(line -> line.split(" ", 2))
                        .filter(parts -> parts.length == 2)
                        .collect(Collectors.groupingBy(
                                parts -> parts[0], Collectors.mapping(parts -> parts[1], Collectors.toList()))));
    }

    /** Empty if it is not set. */
    String get(String key) {
        return settings.getOrDefault(key, List.of("")).getFirst();
    }

    boolean isOff(String key) {
        return List.of("no", "false", "none").contains(get(key));
    }

    String host() {
        return get("hostname");
    }

    int port() {
        return Integer.parseInt(get("port"));
    }

    /** The name under which its key is known. */
    String keyName() {
        if (!get("hostkeyalias").isEmpty()) {
            return get("hostkeyalias");
        }
        return port() == 22 ? host() : "[" + host() + "]:" + port();
    }

    /** The files of a setting, which may be repeated or name several. */
    List<Path> files(String key) {
        return settings.getOrDefault(key, List.of()).stream()
                .flatMap(Pattern.compile(" (?=[/~])")::splitAsStream)
                .filter(name -> !name.equals("none"))
                .map(name -> Path.of(expand(name.replaceFirst("^~(?=/)", "%d"))))
                .toList();
    }

    /** Fills in the tokens that {@code ssh -G} leaves. */
    String expand(String text) {
        return Pattern.compile("%(.)")
                .matcher(text)
                .replaceAll(token -> Matcher.quoteReplacement(
                        switch (token.group(1)) {
                            case "d" -> System.getProperty("user.home");
                            case "u" -> System.getProperty("user.name");
                            case "h" -> host();
                            case "n" -> get("host");
                            case "p" -> get("port");
                            case "r" -> get("user");
                            case "%" -> "%";
                            default -> token.group();
                        }));
    }

    /** The jump hosts, the nearest first. */
    List<HostConfig> jumps() throws IOException {
        var jumps = new ArrayList<HostConfig>();
        for (String hop : Pattern.compile(",").splitAsStream(get("proxyjump")).toList()) {
            if (!hop.isEmpty()) {
                jumps.add(resolve(file, hop.contains(":") && !hop.startsWith("ssh://") ? "ssh://" + hop : hop));
            }
        }
        return jumps;
    }
}
