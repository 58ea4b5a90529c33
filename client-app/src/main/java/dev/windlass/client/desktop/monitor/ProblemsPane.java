package dev.windlass.client.desktop.monitor;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.windlass.client.desktop.draft.Draft;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.model.validation.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The validator's findings. Picking one shows its node. */
public final class ProblemsPane extends VBox {
    public ProblemsPane(Draft draft, Consumer<String> reveal, Consumer<String> configure) {
        var list = Parts.styled(new ListView<Problem>(), Styles.DENSE, Tweaks.EDGE_TO_EDGE, "problems");
        list.setPlaceholder(
                Parts.empty(Feather.CHECK, "No problems", "Anything that would stop a run shows here as you edit."));
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Problem problem, boolean empty) {
                super.updateItem(problem, empty);
                setPrefWidth(0);
                setText(
                        problem == null
                                ? null
                                : (problem.node().isEmpty() ? "" : problem.node() + ": ") + problem.sentence());
                setGraphic(problem == null ? null : Parts.icon(Feather.ALERT_TRIANGLE));
                setWrapText(true);
            }
        });
        list.setOnMouseClicked(event -> Optional.ofNullable(
                        list.getSelectionModel().getSelectedItem())
                .ifPresent(problem -> {
                    reveal.accept(problem.node());
                    if (event.getClickCount() == 2 && !problem.parameter().isEmpty()) {
                        configure.accept(problem.node());
                    }
                }));
        HBox mend = Parts.styled(
                Parts.row(Parts.button(
                        "Remove the links to nodes that do not exist",
                        Feather.SCISSORS,
                        draft::removeDanglingLinks,
                        Styles.SMALL)),
                "bar");
        draft.validation().subscribe(now -> {
            list.getItems().setAll(now.workflow().nodes().isEmpty() ? List.of() : now.problems());
            Parts.show(mend, !draft.danglingLinks().isEmpty());
        });
        getChildren().addAll(Parts.growing(list), mend);
    }
}
