package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.look.Parts;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.CubicCurveTo;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;

/** A smooth curve from an output to an input, with a wider invisible twin to click on. */
final class LinkCurve extends Group {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final double SWING = 44;

    private final List<Path> paths =
            List.of(Parts.styled(new Path(), "link-reach"), Parts.styled(new Path(), "link-line"));
    private List<Point2D> ends = List.of();

    LinkCurve(String typeStyle) {
        getStyleClass().addAll("link", typeStyle);
        getChildren().addAll(paths);
    }

    void span(Point2D from, Point2D to) {
        if (!ends.equals(List.of(from, to))) {
            ends = List.of(from, to);
            paths.forEach(path -> path.getElements().setAll(course(from.getX(), from.getY(), to.getX(), to.getY())));
        }
    }

    /** A link that runs backwards turns round, passes between the two cards, and turns round again. */
    private static List<PathElement> course(double x1, double y1, double x2, double y2) {
        if (x2 >= x1) {
            double reach = Math.max(30, (x2 - x1) / 2);
            return List.of(new MoveTo(x1, y1), new CubicCurveTo(x1 + reach, y1, x2 - reach, y2, x2, y2));
        }
        // Ports are in a card's upper half, so the gap between two cards lies below the middle of the ports.
        double lane = Math.abs(y2 - y1) < 120 ? Math.max(y1, y2) + 110 : (y1 + y2) / 2 + 10;
        return List.of(
                new MoveTo(x1, y1),
                new CubicCurveTo(x1 + SWING, y1, x1 + SWING, lane, x1 - 10, lane),
                new LineTo(x2 + 10, lane),
                new CubicCurveTo(x2 - SWING, lane, x2 - SWING, y2, x2, y2));
    }

    void select(boolean selected) {
        pseudoClassStateChanged(SELECTED, selected);
    }
}
