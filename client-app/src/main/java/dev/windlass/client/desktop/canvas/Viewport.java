package dev.windlass.client.desktop.canvas;

import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** A window on a larger surface: drag the background to pan, and scroll to zoom at the pointer. */
final class Viewport extends Pane {
    private static final double SMALLEST = 0.05;
    private static final double LARGEST = 2.5;
    private static final double MARGIN = 28;

    private final Group content;
    private final Translate shift = new Translate();
    private final Scale scale = new Scale();
    private Point2D grabbed = Point2D.ZERO;
    /** Until the user pans, zooms or places something, a change of size keeps everything in view. */
    private boolean fitting;

    Viewport(Group content) {
        this.content = content;
        content.setManaged(false);
        content.getTransforms().addAll(shift, scale);
        getChildren().add(content);
        var clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setOnMousePressed(event -> grabbed = new Point2D(event.getX() - shift.getX(), event.getY() - shift.getY()));
        setOnMouseDragged(event -> {
            hold();
            shift.setX(event.getX() - grabbed.getX());
            shift.setY(event.getY() - grabbed.getY());
        });
        setOnScroll(event -> zoom(Math.pow(1.003, event.getDeltaY()), new Point2D(event.getX(), event.getY())));
        layoutBoundsProperty().subscribe((_, _) -> {
            if (fitting) {
                fit();
            }
        });
    }

    /** Keeps the view where it is from now on. */
    void hold() {
        fitting = false;
    }

    Point2D middle() {
        return new Point2D(getWidth() / 2, getHeight() / 2);
    }

    void zoom(double factor, Point2D about) {
        hold();
        place(content.parentToLocal(about), about, scale.getX() * factor);
    }

    /** Brings everything into view, at no more than its natural size. */
    void fit() {
        fitting = true;
        javafx.geometry.Bounds all = content.getLayoutBounds();
        if (!all.isEmpty() && getWidth() > 0) {
            double fits =
                    Math.min((getWidth() - 2 * MARGIN) / all.getWidth(), (getHeight() - 2 * MARGIN) / all.getHeight());
            place(new Point2D(all.getCenterX(), all.getCenterY()), middle(), Math.min(1, fits));
        }
    }

    /** Pans to a child of the content if it is not wholly in view. */
    void reveal(javafx.geometry.Bounds inContent) {
        if (!getLayoutBounds().contains(content.localToParent(inContent))) {
            hold();
            place(new Point2D(inContent.getCenterX(), inContent.getCenterY()), middle(), scale.getX());
        }
    }

    private void place(Point2D ofContent, Point2D at, double wantedScale) {
        double newScale = Math.clamp(wantedScale, SMALLEST, LARGEST);
        scale.setX(newScale);
        scale.setY(newScale);
        // Whole pixels keep the text sharp.
        shift.setX(Math.rint(at.getX() - ofContent.getX() * newScale));
        shift.setY(Math.rint(at.getY() - ofContent.getY() * newScale));
    }
}
