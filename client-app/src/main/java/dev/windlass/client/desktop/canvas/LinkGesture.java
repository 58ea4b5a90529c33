package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.draft.Draft;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.model.workflow.Link;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Dragging from a port draws a link, to another port or to a card that has one that fits. */
final class LinkGesture {
    private static final double REACH = 18;

    private final Draft draft;
    private final Group content;
    private final Collection<NodeCard> cards;
    private final PortDot start;
    private final LinkCurve curve;
    private final Label reason = Parts.label("", "link-refusal");
    private final Map<PortDot, Optional<String>> refusals = new LinkedHashMap<>();

    private LinkGesture(Draft draft, Group content, Collection<NodeCard> cards, PortDot start) {
        this.draft = draft;
        this.content = content;
        this.cards = cards;
        this.start = start;
        curve = new LinkCurve(start.socket().style());
        curve.span(start.anchor(), start.anchor());
        curve.setMouseTransparent(true);
        reason.setVisible(false);
        content.getChildren().addAll(curve, reason);
        cards.stream()
                .flatMap(card -> card.dots().stream())
                .filter(dot -> dot.socket().input() != start.socket().input())
                .forEach(dot -> refusals.put(dot, draft.refusal(linkTo(dot))));
        refusals.forEach((dot, refusal) -> dot.offer(Optional.of(refusal.isEmpty())));
    }

    /** {@code clicked} is called if the port is let go without having been dragged. */
    static void install(PortDot dot, Draft draft, Group content, Collection<NodeCard> cards, Runnable clicked) {
        var going = new ArrayDeque<LinkGesture>();
        dot.setOnMouseDragged(event -> {
            if (going.isEmpty() && event.isPrimaryButtonDown() && !event.isStillSincePress()) {
                going.add(new LinkGesture(draft, content, cards, dot));
            }
            going.forEach(gesture -> gesture.drag(content.sceneToLocal(event.getSceneX(), event.getSceneY())));
            event.consume();
        });
        dot.setOnMouseReleased(event -> {
            if (!going.isEmpty()) {
                going.remove().drop(content.sceneToLocal(event.getSceneX(), event.getSceneY()));
            } else if (event.getButton() == MouseButton.PRIMARY) {
                clicked.run();
            }
            event.consume();
        });
        dot.setOnMouseClicked(MouseEvent::consume);
    }

    private void drag(Point2D pointer) {
        Optional<PortDot> target = target(pointer);
        Optional<String> refusal = target.flatMap(this::refusal);
        Point2D end = target.filter(_ -> refusal.isEmpty()).map(PortDot::anchor).orElse(pointer);
        curve.span(start.socket().input() ? end : start.anchor(), start.socket().input() ? start.anchor() : end);
        reason.setText(refusal.orElse(""));
        reason.setVisible(refusal.isPresent());
        reason.relocate(pointer.getX() - 70, pointer.getY() + 20);
    }

    private void drop(Point2D pointer) {
        content.getChildren().removeAll(curve, reason);
        refusals.keySet().forEach(dot -> dot.offer(Optional.empty()));
        target(pointer).filter(dot -> refusal(dot).isEmpty()).ifPresent(dot -> draft.link(linkTo(dot)));
    }

    /** The nearest port within reach; or else, of the card under the pointer, the best: fitting, then free. */
    private Optional<PortDot> target(Point2D pointer) {
        return refusals.keySet().stream()
                .filter(dot -> dot.anchor().distance(pointer) <= REACH)
                .min(Comparator.comparingDouble(dot -> dot.anchor().distance(pointer)))
                .or(() -> cards.stream()
                        .filter(card -> card.getBoundsInParent().contains(pointer)
                                && !card.dots().contains(start))
                        .flatMap(card -> card.dots().stream())
                        .filter(refusals::containsKey)
                        .min(Comparator.comparing((PortDot dot) -> refusal(dot).isPresent())
                                .thenComparingInt(dot -> draft.validation()
                                        .get()
                                        .linksInto(linkTo(dot).to())
                                        .size())));
    }

    private Optional<String> refusal(PortDot dot) {
        return refusals.getOrDefault(dot, Optional.empty());
    }

    private Link linkTo(PortDot other) {
        return start.socket().input()
                ? new Link(other.socket().ref(), start.socket().ref())
                : new Link(start.socket().ref(), other.socket().ref());
    }
}
