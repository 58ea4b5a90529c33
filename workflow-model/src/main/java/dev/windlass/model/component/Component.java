package dev.windlass.model.component;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * What a manifest says.
 *
 * @param icon the name of a Feather icon
 * @param declaresPorts whether each node declares its own ports, in place of {@code inputs} and {@code outputs}
 * @param rules what must hold between the parameters
 * @param folder where its templates and help are
 */
public record Component(
        String name,
        String title,
        Group group,
        String icon,
        String summary,
        boolean declaresPorts,
        List<Port> inputs,
        List<Port> outputs,
        List<Parameter> parameters,
        List<Rule> rules,
        Recipe recipe,
        Path folder) {
    /** The palette's sections, in order. */
    public enum Group {
        GEOMETRY,
        MESHING,
        FLOW,
        HEAT,
        STRUCTURE,
        COUPLING,
        POST_PROCESSING,
        CONTROL;

        public String label() {
            return name().charAt(0)
                    + name().substring(1).toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A formula over the parameters that must hold, and what to say otherwise. */
    public record Rule(String holds, String message) {}

    /** Paragraphs of plain text. */
    public String help() throws IOException {
        return Files.readString(folder.resolve("help.txt")).strip().replaceAll("(?<!\n)\n(?!\n)", " ");
    }
}
