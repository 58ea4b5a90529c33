package dev.windlass.model.files;

import java.util.Arrays;

/** The rule for paths that come from documents and listings. */
public final class RelativePath {
    private RelativePath() {}

    /** Whether resolving {@code path} against a folder always gives something inside that folder. */
    public static boolean staysInside(String path) {
        return path.indexOf('\0') < 0
                && Arrays.stream(path.split("/", -1))
                        .noneMatch(part -> part.isEmpty() || part.equals(".") || part.equals(".."));
    }
}
