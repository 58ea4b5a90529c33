package dev.windlass.client.desktop;

import atlantafx.base.theme.Styles;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.monitor.RunsPane;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;

/** Problems, log and runs, with the residuals beside them, for the workflow in front. */
final class BottomPanel extends SplitPane {
    private final Tab problems = new Tab("Problems");
    private final Tab log = new Tab("Log");
    private final TabPane tabs = Parts.styled(new TabPane(), Styles.DENSE);

    BottomPanel(ObservableValue<Optional<WorkflowTab>> front, RunsPane runs) {
        var runsTab = new Tab("Runs", runs);
        tabs.getTabs().addAll(problems, runsTab, log);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        var residuals = new StackPane();
        front.subscribe(tab -> {
            problems.setContent(tab.map(WorkflowTab::problems).orElse(null));
            log.setContent(tab.map(WorkflowTab::log).orElse(null));
            residuals
                    .getChildren()
                    .setAll(tab.map(WorkflowTab::residuals).stream().toList());
        });
        problems.textProperty()
                .bind(front.flatMap(
                                tab -> tab.map(shown -> shown.sheet().draft().validation())
                                        .orElse(null))
                        .map(now -> now.problems().isEmpty()
                                        || now.workflow().nodes().isEmpty()
                                ? "Problems"
                                : "Problems (" + now.problems().size() + ")")
                        .orElse("Problems"));
        log.textProperty()
                .bind(front.flatMap(tab -> tab.map(shown -> shown.log().title()).orElse(null))
                        .orElse("Log"));
        runsTab.selectedProperty().subscribe(selected -> {
            runs.setShown(selected);
            // The list of runs needs the whole width.
            if (selected) {
                getItems().remove(residuals);
            } else {
                getItems().setAll(tabs, residuals);
                setDividerPositions(0.58);
            }
        });
        setMinHeight(80);
    }

    /** Turns to the log of a run that has started, or to the problems of one that could not. */
    void attempted(boolean started) {
        tabs.getSelectionModel().select(started ? log : problems);
    }
}
