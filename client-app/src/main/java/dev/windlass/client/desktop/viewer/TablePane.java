package dev.windlass.client.desktop.viewer;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.look.Plot;
import dev.windlass.model.Wording;
import dev.windlass.model.table.Table;
import dev.windlass.model.value.Value;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** A table below a plot of its other columns against the first. */
final class TablePane extends SplitPane {
    TablePane(Table table, Map<Integer, double[]> numbers) {
        setOrientation(Orientation.VERTICAL);
        double[] x = numbers.get(0);
        if (x != null && numbers.size() > 1) {
            var plot = new Plot(table.columns().getFirst());
            numbers.forEach((column, y) -> {
                if (column > 0) {
                    plot.curve(table.columns().get(column), x.length, i -> x[i], i -> y[i]);
                }
            });
            getItems().add(plot);
        }
        var rows = Parts.styled(
                new TableView<>(FXCollections.observableList(table.rows())),
                Styles.DENSE,
                Tweaks.EDGE_TO_EDGE,
                "numbers");
        rows.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        for (int index = 0; index < table.columns().size(); index++) {
            int at = index;
            double[] values = numbers.get(index);
            var column = new TableColumn<Table.Row, String>(table.columns().get(index));
            column.setMinWidth(80);
            column.setSortable(false);
            column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(
                    values == null ? cell.getValue().cell(at) : Wording.number(table.number(cell.getValue(), at), 5)));
            rows.getColumns().add(column);
        }
        getItems().add(rows);
        setDividerPositions(0.68);
    }

    /** By index, the columns in which every cell is a number. */
    static Map<Integer, double[]> numericColumns(Table table) {
        var numbers = new TreeMap<Integer, double[]>();
        IntStream.range(0, table.columns().size())
                .filter(column -> table.rows().stream()
                        .allMatch(row -> Value.Numeric.parse(row.cell(column)).isPresent()))
                .forEach(column -> numbers.put(column, table.numbers(column)));
        return numbers;
    }
}
