package dev.windlass.client.desktop.canvas;

import dev.windlass.model.workflow.Position;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;

/** Dragging a card moves it along a fine grid. The draft gets one edit, when it is let go. */
final class MoveGesture {
    private static final int GRID = 10;

    private Point2D grip = Point2D.ZERO;

    private MoveGesture() {}

    static void install(NodeCard card, Runnable moving, Consumer<Position> dropped) {
        var gesture = new MoveGesture();
        card.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> gesture.grip = new Point2D(event.getX(), event.getY()));
        card.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.isPrimaryButtonDown() && !event.isStillSincePress()) {
                Position at =
                        snapped(card.localToParent(event.getX(), event.getY()).subtract(gesture.grip));
                card.relocate(at.x(), at.y());
                moving.run();
            }
            event.consume();
        });
        card.addEventHandler(
                MouseEvent.MOUSE_RELEASED,
                _ -> dropped.accept(new Position((int) card.getLayoutX(), (int) card.getLayoutY())));
    }

    static Position snapped(Point2D point) {
        return new Position((int) Math.round(point.getX() / GRID) * GRID, (int) Math.round(point.getY() / GRID) * GRID);
    }
}
