package dev.windlass.model.component;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An input or an output.
 *
 * @param many whether the input takes many links, and is a folder with an entry for each
 * @param path where it is in the attempt's folder
 * @param passes for an output that is the content of a path parameter, that parameter; otherwise empty
 * @param describes what an output tells the nodes downstream before anything has run
 */
public record Port(
        String name, PortType type, boolean many, String path, String passes, String help, List<Fact> describes) {
    private static final Pattern DECLARATION =
            Pattern.compile("([\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,63})(\\[])?(?::([a-z]+))?");

    /** Some values of a fact, such as a mesh's boundary names, that apply when a formula over the parameters holds. */
    public record Fact(String name, List<String> values, String when) {}

    /** Reads a port that a node declares: {@code NAME}, {@code NAME[]}, either with {@code :TYPE}. */
    public static Port declared(String declaration, boolean input) {
        Matcher parts = DECLARATION.matcher(declaration);
        if (!parts.matches()) {
            throw new BadInputException("\"" + declaration + "\" is not a port's name. Use up to 64 letters, digits,"
                    + " \"_\", \"-\" and \".\", as in mesh, parts[] or mesh:mesh.");
        }
        if (!input && parts.group(2) != null) {
            throw new BadInputException("the output \"" + declaration
                    + "\" cannot take [], which is for inputs. An output may be a folder.");
        }
        String typeName = requireNonNullElse(parts.group(3), PortType.FILE.label());
        List<String> known =
                Arrays.stream(PortType.values()).map(PortType::label).toList();
        if (!known.contains(typeName)) {
            throw new BadInputException(
                    "the port \"" + declaration + "\" has an unknown type. " + Wording.alternatives(typeName, known));
        }
        String name = requireNonNull(parts.group(1));
        return new Port(
                name,
                PortType.valueOf(typeName.toUpperCase(Locale.ROOT)),
                parts.group(2) != null,
                (input ? "in/" : "out/") + name,
                "",
                "",
                List.of());
    }
}
