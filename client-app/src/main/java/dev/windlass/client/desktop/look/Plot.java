package dev.windlass.client.desktop.look;

import dev.windlass.model.Wording;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;

/** Curves on two axes. A long curve is thinned to what can be seen, keeping its peaks. */
public final class Plot extends LineChart<Number, Number> {
    private static final int BUCKETS = 250;

    public Plot(String xLabel) {
        super(new NumberAxis(), new NumberAxis());
        getStyleClass().add("plot");
        setAnimated(false);
        setCreateSymbols(false);
        setAxisSortingPolicy(SortingPolicy.NONE);
        setHorizontalZeroLineVisible(false);
        setVerticalZeroLineVisible(false);
        setMinSize(0, 0);
        xAxis().setLabel(xLabel);
        for (NumberAxis axis : List.of(xAxis(), yAxis())) {
            axis.setForceZeroInRange(false);
            axis.setMinorTickVisible(false);
            labelTicks(axis, value -> Wording.number(Math.abs(value) < axis.getTickUnit() * 1e-6 ? 0 : value, 6));
        }
    }

    public NumberAxis xAxis() {
        return (NumberAxis) getXAxis();
    }

    public NumberAxis yAxis() {
        return (NumberAxis) getYAxis();
    }

    public static void labelTicks(NumberAxis axis, DoubleFunction<String> label) {
        axis.setTickLabelFormatter(new NumberAxis.DefaultFormatter(axis) {
            @Override
            public String toString(Number value) {
                return label.apply(value.doubleValue());
            }
        });
    }

    /** Sets the curve of this name to {@code count} points. */
    public void curve(String name, int count, IntToDoubleFunction x, IntToDoubleFunction y) {
        Series<Number, Number> series = getData().stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseGet(() -> {
                    var added = new Series<Number, Number>();
                    added.setName(name);
                    getData().add(added);
                    return added;
                });
        series.setData(FXCollections.observableArrayList(visible(count, y)
                .mapToObj(i -> new Data<Number, Number>(x.applyAsDouble(i), y.applyAsDouble(i)))
                .toList()));
    }

    /** The first and last index, and those of the lowest and highest value in each stretch. */
    private static IntStream visible(int count, IntToDoubleFunction y) {
        int stretch = Math.max(1, Math.ceilDiv(count, BUCKETS));
        IntStream.Builder chosen = IntStream.builder();
        for (int from = 0; from < count; from += stretch) {
            int low = from;
            int high = from;
            for (int i = from; i < Math.min(from + stretch, count); i++) {
                low = y.applyAsDouble(i) < y.applyAsDouble(low) ? i : low;
                high = y.applyAsDouble(i) > y.applyAsDouble(high) ? i : high;
            }
            chosen.add(0).add(low).add(high).add(count - 1);
        }
        return chosen.build().sorted().distinct();
    }
}
