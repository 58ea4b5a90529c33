package dev.windlass.client.desktop;

import dev.windlass.api.local.Home;
import dev.windlass.api.local.Installation;
import dev.windlass.client.desktop.look.FilePrompts;
import dev.windlass.client.engine.EngineConnection;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and shows the window. */
public final class Desktop {
    /** Held here, since a logger's level is forgotten with the logger. */
    private static final java.util.logging.Logger JAVAFX_LOG = java.util.logging.Logger.getLogger("javafx");

    private Desktop() {}

    /** Returns when the window has been closed. */
    public static void open(Installation installation, List<Path> files) throws IOException {
        if (System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
            throw new BadInputException(
                    "The desktop needs a display, and DISPLAY is not set. \"windlass run FILE\" needs none; \"windlass --help\" lists the commands.");
        }
        // JavaFX warns of being on the class path, where ControlsFX needs it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try (var engine = new EngineConnection(Home.of(System.getenv()), installation)) {
            var closed = new CompletableFuture<Optional<String>>();
            try {
                Platform.startup(() -> show(installation, engine, files, closed));
            } catch (UnsupportedOperationException e) {
                throw new BadInputException(
                        "The desktop cannot start on the display " + System.getenv("DISPLAY") + ": " + Wording.cause(e),
                        e);
            }
            closed.join().ifPresent(error -> {
                throw new BadInputException(error);
            });
        }
    }

    private static void show(
            Installation installation,
            EngineConnection engine,
            List<Path> files,
            CompletableFuture<Optional<String>> closed) {
        try {
            var stage = new Stage();
            var window = new MainWindow(stage, installation, engine, new FilePrompts.Native(stage));
            window.open(files);
            stage.setOnHidden(_ -> closed.complete(Optional.empty()));
            stage.show();
        } catch (IOException | RuntimeException e) {
            closed.complete(Optional.of("The window could not be opened: " + Wording.cause(e)));
        }
    }
}
