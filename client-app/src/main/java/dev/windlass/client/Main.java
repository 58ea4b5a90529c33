package dev.windlass.client;

import dev.windlass.api.local.Installation;
import dev.windlass.client.cli.Cli;
import dev.windlass.client.desktop.Desktop;

/** The {@code windlass} command. */
public final class Main {
    private Main() {}

    // A method reference would load the desktop, and with it JavaFX, for every command.
    @SuppressWarnings("Convert2MethodRef")
    public static void main(String[] arguments) {
        System.exit(Cli.execute(
                arguments, Installation.current(), (installation, files) -> Desktop.open(installation, files)));
    }
}
