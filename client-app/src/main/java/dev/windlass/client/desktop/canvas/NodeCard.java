package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.look.Mark;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.sheet.ResidualHistory;
import dev.windlass.model.workflow.PortRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A node on the canvas. Its parts have fixed heights, so its ports' places are known before any layout. */
final class NodeCard extends VBox {
    static final double WIDTH = 212;
    private static final double HEADER = 50;
    private static final double PORT_ROW = 22;
    private static final double LINE = 19;
    private static final double GAP = 6;
    private static final double FOOTER = 32;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final CardFace face;
    private final List<PortDot> dots = new ArrayList<>();
    private final FontIcon stateIcon = Parts.icon(Feather.CIRCLE);
    private final Label state = Parts.label("", "mark");
    private final HBox footer = Parts.styled(new HBox(state), "card-footer");
    private Optional<Mark> mark = Optional.empty();
    private Subscription residuals = Subscription.EMPTY;

    NodeCard(CardFace face) {
        this.face = face;
        setId("node-" + face.id());
        getStyleClass().add("node-card");
        var names = new VBox(Parts.label(face.title(), "card-title"), Parts.label(face.id(), "card-id"));
        add(
                Parts.styled(new HBox(Parts.badge(face.component()), Parts.styled(names, "card-names")), "card-header"),
                HEADER);

        List<CardFace.Socket> inputs =
                face.sockets().stream().filter(CardFace.Socket::input).toList();
        List<CardFace.Socket> outputs =
                face.sockets().stream().filter(socket -> !socket.input()).toList();
        int rows = Math.max(inputs.size(), outputs.size());
        for (int row = 0; row < rows; row++) {
            add(
                    Parts.styled(
                            new HBox(port(inputs, row, 0), Parts.spring(), port(outputs, row, WIDTH)), "card-ports"),
                    PORT_ROW);
        }
        for (CardFace.Line line : face.lines()) {
            Label name = Parts.label(line.label(), "muted");
            name.setMinWidth(USE_PREF_SIZE);
            add(
                    Parts.styled(
                            line.label().isEmpty()
                                    ? new HBox(Parts.label(line.value(), "muted", "code"))
                                    : new HBox(name, Parts.spring(), Parts.label(line.value())),
                            "card-line"),
                    LINE);
        }
        add(new Region(), GAP);
        state.setGraphic(stateIcon);
        add(footer, FOOTER);
        getChildren().addAll(dots);
        double height = HEADER + rows * PORT_ROW + face.lines().size() * LINE + GAP + FOOTER;
        setPrefSize(WIDTH, height);
        resize(WIDTH, height);
    }

    private void add(Region part, double height) {
        part.setMinHeight(height);
        part.setMaxHeight(height);
        getChildren().add(part);
    }

    /** Adds the dot for a row, if it has one, and gives its label. */
    private Label port(List<CardFace.Socket> sockets, int row, double x) {
        if (row >= sockets.size()) {
            return Parts.label("");
        }
        var dot = new PortDot(sockets.get(row));
        dot.relocate(x - PortDot.SIZE / 2, HEADER + (row + 0.5) * PORT_ROW - PortDot.SIZE / 2);
        dots.add(dot);
        return Parts.label(sockets.get(row).ref().port());
    }

    CardFace face() {
        return face;
    }

    List<PortDot> dots() {
        return dots;
    }

    Optional<PortDot> dot(PortRef ref, boolean input) {
        return dots.stream()
                .filter(dot ->
                        dot.socket().input() == input && dot.socket().ref().equals(ref))
                .findFirst();
    }

    void select(boolean selected) {
        pseudoClassStateChanged(SELECTED, selected);
    }

    /** {@code history} is there while a solver runs. */
    void show(Mark next, Optional<ResidualHistory> history) {
        if (mark.equals(Optional.of(next))) {
            return;
        }
        // A pseudo-class, since a style class on the card would have all of its parts styled anew.
        mark.ifPresent(old -> pseudoClassStateChanged(PseudoClass.getPseudoClass(old.tone()), false));
        mark = Optional.of(next);
        pseudoClassStateChanged(PseudoClass.getPseudoClass(next.tone()), true);
        setAccessibleText(face.title() + ", " + next.text());
        state.setText(next.text());
        stateIcon.setIconCode(next.icon());
        footer.getChildren().retainAll(state);
        residuals.unsubscribe();
        history.ifPresent(live -> {
            var sparkline = new Sparkline();
            footer.getChildren().addAll(Parts.spring(), sparkline);
            residuals = live.size().subscribe(_ -> sparkline.draw(live));
        });
    }
}
