package dev.windlass.client.desktop.monitor;

import atlantafx.base.theme.Tweaks;
import dev.windlass.client.desktop.look.Background;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.sheet.Sheet;
import dev.windlass.client.engine.Runs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The end of a task's log, which follows the task while it is scrolled to the bottom. */
public final class LogPane extends StackPane {
    private static final int TAIL_BYTES = 1 << 20;

    private final ListView<String> list = Parts.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "log", "code");
    private final StringProperty title = new SimpleStringProperty();
    private Optional<Background.Job> job = Optional.empty();

    public LogPane(Sheet sheet, Runs runs, Background background) {
        list.setFixedCellSize(18);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.C) {
                Clipboard.getSystemClipboard()
                        .setContent(Map.of(
                                DataFormat.PLAIN_TEXT,
                                String.join("\n", list.getSelectionModel().getSelectedItems())));
            }
        });
        getChildren().add(list);
        Focus.follow(sheet, (_, _) -> true, focus -> {
            close();
            list.getItems().clear();
            title.set(focus.map(task -> "Log of " + task.node()).orElse("Log"));
            list.setPlaceholder(
                    focus.isEmpty()
                            ? Parts.empty(
                                    Feather.ALIGN_LEFT, "No log yet", "Press Run. Select a node to see what it prints.")
                            : Parts.empty(Feather.ALIGN_LEFT, "", "This task has printed nothing."));
            var text = new LogText(list.getItems());
            job = focus.map(task -> background.<byte[]>follow(
                    each -> runs.log(task.run().id(), task.node(), -TAIL_BYTES, true, each),
                    chunks -> append(text, chunks)));
        });
    }

    public ReadOnlyStringProperty title() {
        return title;
    }

    private void append(LogText text, List<byte[]> chunks) {
        boolean following = list.getItems().isEmpty()
                || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)
                || flow.getPosition() > 0.98
                || list.getItems().size() * list.getFixedCellSize() < 2 * list.getHeight();
        text.add(chunks);
        if (following) {
            list.scrollTo(list.getItems().size());
        }
    }

    public void close() {
        job.ifPresent(Background.Job::cancel);
    }
}
