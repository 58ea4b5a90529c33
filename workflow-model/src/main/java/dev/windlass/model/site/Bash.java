package dev.windlass.model.site;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes shell code in which values stay text. */
public final class Bash {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_./:,+@-][A-Za-z0-9_./:,+@=-]*");

    private Bash() {}

    /** One argument. */
    public static String quote(Object word) {
        String text = word.toString();
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        return "'" + text.replace("'", "'\\''") + "'";
    }

    public static String words(Collection<?> words) {
        return words.stream().map(Bash::quote).collect(Collectors.joining(" "));
    }

    /** Lines for the body of a function, which returns if a module cannot be loaded. */
    public static String setup(Site.Setup setup) {
        var lines = new StringBuilder();
        if (!setup.modules().isEmpty()) {
            lines.append("type module >/dev/null 2>&1 || . /etc/profile\n");
            setup.modules().forEach(name -> lines.append("module load " + quote(name) + " || return\n"));
        }
        if (!setup.script().isBlank()) {
            lines.append("eval " + quote(setup.script().strip()) + "\nset +eu\n");
        }
        return lines.toString();
    }

    /** Defines those lines as the function {@code setup}. */
    public static String setupFunction(Site.Setup setup) {
        return "setup() {\n" + setup(setup) + ":\n}\n";
    }
}
