package dev.windlass.client.desktop.look;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;

/** A dense table of values that are replaced, never edited. */
public final class Rows<T> extends TableView<T> {

    public Rows(String style) {
        getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE, "rows", style);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    }

    public Rows<T> column(String title, double width, Function<T, Region> cell) {
        var column = new TableColumn<T, Region>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(cell.apply(row.getValue())));
        getColumns().add(column);
        return this;
    }

    public Rows<T> text(String title, double width, Function<T, String> cell) {
        return column(title, width, row -> Parts.label(cell.apply(row)));
    }

    public void show(List<T> rows) {
        if (!rows.equals(getItems())) {
            getItems().setAll(rows);
        }
    }
}
