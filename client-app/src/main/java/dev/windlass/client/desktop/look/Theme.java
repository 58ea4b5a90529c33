package dev.windlass.client.desktop.look;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import javafx.application.Application;
import javafx.scene.control.Dialog;
import javafx.scene.image.Image;
import javafx.stage.Window;

/** AtlantaFX, light or dark, under the product's own style sheet. */
public final class Theme {
    public static final String STYLE_SHEET =
            requireNonNull(Theme.class.getResource("windlass.css")).toExternalForm();

    private Theme() {}

    public static Image icon() {
        return new Image(requireNonNull(Theme.class.getResourceAsStream("icon.png")));
    }

    public static void apply(boolean dark) {
        Application.setUserAgentStylesheet(
                dark ? new PrimerDark().getUserAgentStylesheet() : new PrimerLight().getUserAgentStylesheet());
    }

    /** Makes a dialog look like the window that owns it. */
    public static void adopt(Dialog<?> dialog, Window owner, String title) {
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().getStylesheets().add(STYLE_SHEET);
    }
}
