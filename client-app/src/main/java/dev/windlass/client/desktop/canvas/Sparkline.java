package dev.windlass.client.desktop.canvas;

import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.sheet.ResidualHistory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polyline;

/** A running solver's residual in a few pixels. */
final class Sparkline extends Pane {
    private static final int WIDTH = 84;
    private static final int HEIGHT = 18;

    private final Polyline line = Parts.styled(new Polyline(), "sparkline");

    Sparkline() {
        getChildren().add(line);
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
    }

    /** Draws the equation that is furthest from converging. */
    void draw(ResidualHistory history) {
        history.series().values().stream()
                .max(Comparator.comparingDouble(series -> series.getLast().value()))
                .ifPresent(series -> {
                    int count = Math.min(series.size(), WIDTH / 2);
                    double[] values = IntStream.range(0, count)
                            .mapToDouble(i -> series.get((int) ((series.size() - 1L) * i / Math.max(1, count - 1)))
                                    .value())
                            .toArray();
                    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
                    var points = new ArrayList<Double>();
                    for (int i = 0; i < count; i++) {
                        points.add((double) WIDTH * i / Math.max(1, count - 1));
                        points.add(
                                HEIGHT * (range.getMax() - values[i]) / Math.max(1, range.getMax() - range.getMin()));
                    }
                    line.getPoints().setAll(points);
                });
    }
}
