package dev.windlass.client.desktop.look;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import javafx.animation.PauseTransition;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Messages in a corner of the window. An error stays until it is closed; good news goes by itself. */
public final class Notices extends VBox {
    private static final int MOST = 3;
    private static final int LONGEST = 700;

    public Notices() {
        getStyleClass().add("notices");
        setPickOnBounds(false);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    public void error(String message) {
        add(message, Feather.ALERT_TRIANGLE, Styles.DANGER);
    }

    public void done(String message) {
        Notification notice = add(message, Feather.CHECK_CIRCLE, Styles.SUCCESS);
        var wait = new PauseTransition(javafx.util.Duration.seconds(5));
        wait.setOnFinished(_ -> getChildren().remove(notice));
        wait.play();
    }

    private Notification add(String message, Feather icon, String style) {
        String text = message.length() > LONGEST ? message.substring(0, LONGEST) + "…" : message;
        getChildren().removeIf(other -> other instanceof Notification same && text.equals(same.getMessage()));
        var notice = Parts.styled(new Notification(text, Parts.icon(icon)), style, Styles.ELEVATED_1);
        notice.setOnClose(_ -> getChildren().remove(notice));
        getChildren().add(notice);
        if (getChildren().size() > MOST) {
            getChildren().removeFirst();
        }
        return notice;
    }
}
