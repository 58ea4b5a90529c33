package dev.windlass.client.desktop;

import dev.windlass.api.local.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

public final class Desktop {
    private Desktop() {}

    public static void open(Installation installation, List<Path> files) throws IOException {}
}
