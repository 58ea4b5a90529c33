package dev.windlass.client.desktop.monitor;

import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.look.Plot;
import dev.windlass.client.desktop.sheet.LiveRun;
import dev.windlass.client.desktop.sheet.ResidualHistory;
import dev.windlass.client.desktop.sheet.Sheet;
import java.util.DoubleSummaryStatistics;
import javafx.animation.PauseTransition;
import javafx.geometry.Side;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;

/** A solver's residuals on a log axis, as it runs. */
public final class ResidualsPane extends VBox {
    private final Plot plot = new Plot("");
    private final PauseTransition soon = new PauseTransition(javafx.util.Duration.millis(120));
    private Subscription growth = Subscription.EMPTY;

    public ResidualsPane(Sheet sheet) {
        Label caption = Parts.label("", "muted", "small");
        VBox empty = Parts.empty(Feather.TRENDING_DOWN, "", "A solver's residuals are plotted here while it runs.");
        plot.setLegendSide(Side.RIGHT);
        plot.yAxis().setAutoRanging(false);
        plot.xAxis().setForceZeroInRange(true);
        Plot.labelTicks(plot.yAxis(), power -> power == 0 ? "1" : "1e" + Math.round(power));
        plot.visibleProperty().bind(empty.visibleProperty().not());
        getStyleClass().add("residuals");
        getChildren()
                .addAll(
                        Parts.styled(
                                Parts.row(Parts.label("Residuals by iteration"), Parts.spring(), caption),
                                "bar",
                                "panel-title"),
                        Parts.growing(new StackPane(plot, empty)));
        Focus.follow(sheet, LiveRun::reportsResiduals, focus -> {
            growth.unsubscribe();
            soon.stop();
            plot.getData().clear();
            empty.setVisible(focus.isEmpty());
            caption.setText(focus.map(Focus::caption).orElse(""));
            focus.map(task -> task.run().residuals(task.node())).ifPresent(history -> {
                soon.setOnFinished(_ -> draw(history));
                // Playing again while it waits changes nothing, so a fast solver is drawn a few times a second.
                growth = history.size().subscribe(_ -> soon.play());
            });
        });
    }

    private void draw(ResidualHistory history) {
        var range = new DoubleSummaryStatistics();
        history.series().forEach((name, points) -> {
            plot.curve(
                    name,
                    points.size(),
                    i -> points.get(i).step(),
                    i -> points.get(i).value());
            points.forEach(point -> range.accept(point.value()));
        });
        if (range.getCount() > 0) {
            double top = Math.ceil(range.getMax());
            double bottom = Math.min(top - 1, Math.floor(range.getMin()));
            plot.yAxis().setUpperBound(top);
            plot.yAxis().setLowerBound(bottom);
            plot.yAxis().setTickUnit(Math.ceil((top - bottom) / 8));
        }
    }
}
