package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.look.Parts;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;

/** The dot that links start and end at. */
final class PortDot extends StackPane {
    static final double SIZE = 22;
    private static final PseudoClass FITS = PseudoClass.getPseudoClass("fits");
    private static final PseudoClass REFUSES = PseudoClass.getPseudoClass("refuses");

    private final CardFace.Socket socket;

    PortDot(CardFace.Socket socket) {
        super(Parts.styled(new Circle(5.5), "dot"));
        this.socket = socket;
        getStyleClass().addAll("port", socket.style());
        setId((socket.input() ? "in-" : "out-") + socket.ref().node() + "-"
                + socket.ref().port());
        setAccessibleText((socket.input() ? "Input " : "Output ") + socket.ref());
        setManaged(false);
        resize(SIZE, SIZE);
    }

    CardFace.Socket socket() {
        return socket;
    }

    /** Its middle, in the canvas's coordinates. */
    Point2D anchor() {
        return getParent().localToParent(getLayoutX() + SIZE / 2, getLayoutY() + SIZE / 2);
    }

    /** While a link is dragged: whether it would fit here. Empty otherwise. */
    void offer(Optional<Boolean> fits) {
        pseudoClassStateChanged(FITS, fits.orElse(false));
        pseudoClassStateChanged(REFUSES, !fits.orElse(true));
    }
}
