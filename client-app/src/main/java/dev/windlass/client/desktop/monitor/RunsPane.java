package dev.windlass.client.desktop.monitor;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.windlass.client.desktop.look.Background;
import dev.windlass.client.desktop.look.Mark;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.engine.Runs;
import dev.windlass.model.Wording;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The engine's newest runs, whoever started them. It asks again every second while it is shown. */
public final class RunsPane extends VBox {
    private final Runs runs;
    private final Background background;
    private final TableView<RunStatus> table =
            Parts.styled(new TableView<>(), Styles.DENSE, Tweaks.EDGE_TO_EDGE, "runs");
    private final PauseTransition again = new PauseTransition(javafx.util.Duration.seconds(1));
    private Optional<Background.Job> asking = Optional.empty();

    public RunsPane(Runs runs, Background background, Consumer<RunStatus> open, Consumer<String> saveResults) {
        this.runs = runs;
        this.background = background;
        column("Run", 60, run -> Parts.label(run.id()));
        column("Workflow", 160, run -> Parts.label(run.name()));
        column("State", 120, run -> Mark.of(run.state()).label());
        column("Submitted", 160, run -> Parts.label(Wording.time(run.submitted())));
        column("Took", 80, run -> Parts.label(run.state().hasEnded() ? Wording.duration(run.elapsed(0)) : ""));
        column("", 110, run -> {
            Button cancel = Parts.tool(
                    "Cancel this run", Feather.SQUARE, () -> background.run(() -> runs.cancel(run.id()), _ -> {}));
            cancel.setDisable(run.state() != RunState.RUNNING);
            return new HBox(
                    Parts.tool("Open it as it was run", Feather.EXTERNAL_LINK, () -> open.accept(run)),
                    Parts.tool("Save its results", Feather.DOWNLOAD, () -> saveResults.accept(run.id())),
                    cancel);
        });
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Parts.empty(Feather.LIST, "No runs yet", "Runs show here, from the command line too."));
        again.setOnFinished(_ -> setShown(true));
        getChildren().add(Parts.growing(table));
    }

    private void column(String title, double width, Function<RunStatus, Region> cell) {
        var column = new TableColumn<RunStatus, Region>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(cell.apply(row.getValue())));
        table.getColumns().add(column);
    }

    public void setShown(boolean shown) {
        again.stop();
        asking.ifPresent(Background.Job::cancel);
        if (shown) {
            asking = Optional.of(background.run(() -> runs.newest(100), newest -> {
                if (!newest.equals(table.getItems())) {
                    table.getItems().setAll(newest);
                }
                again.playFromStart();
            }));
        }
    }
}
