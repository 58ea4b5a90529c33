package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.look.Parts;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.CubicCurve;

/** A smooth curve from an output to an input, with a wider invisible twin to click on. */
final class LinkCurve extends Group {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final List<CubicCurve> curves =
            List.of(Parts.styled(new CubicCurve(), "link-reach"), Parts.styled(new CubicCurve(), "link-line"));

    LinkCurve(String typeStyle) {
        getStyleClass().addAll("link", typeStyle);
        getChildren().addAll(curves);
    }

    void span(Point2D from, Point2D to) {
        // A link that runs backwards swings out further, to clear the cards at its ends.
        double reach = to.getX() >= from.getX()
                ? Math.max(30, (to.getX() - from.getX()) / 2)
                : Math.min(170, 60 + (from.getX() - to.getX()) / 2);
        for (CubicCurve curve : curves) {
            curve.setStartX(from.getX());
            curve.setStartY(from.getY());
            curve.setControlX1(from.getX() + reach);
            curve.setControlY1(from.getY());
            curve.setControlX2(to.getX() - reach);
            curve.setControlY2(to.getY());
            curve.setEndX(to.getX());
            curve.setEndY(to.getY());
        }
    }

    void select(boolean selected) {
        pseudoClassStateChanged(SELECTED, selected);
    }
}
