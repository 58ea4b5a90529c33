package dev.windlass.client.desktop;

import atlantafx.base.theme.Styles;
import dev.windlass.api.local.Installation;
import dev.windlass.client.desktop.draft.Draft;
import dev.windlass.client.desktop.look.Background;
import dev.windlass.client.desktop.look.FilePrompts;
import dev.windlass.client.desktop.look.Notices;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.look.Theme;
import dev.windlass.client.desktop.monitor.RunsPane;
import dev.windlass.client.desktop.palette.Palette;
import dev.windlass.client.desktop.parameters.Dialogs;
import dev.windlass.client.desktop.sheet.Sheet;
import dev.windlass.client.desktop.viewer.SurfaceViewer;
import dev.windlass.client.desktop.viewer.Viewer;
import dev.windlass.client.engine.Artifacts;
import dev.windlass.client.engine.EngineConnection;
import dev.windlass.client.engine.Runs;
import dev.windlass.mesh.worker.MeshWorker;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Component;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window: palette, a tab for each workflow, details, and the panels below. */
public final class MainWindow {
    static final String UNTITLED = "Untitled";

    private final Stage stage;
    private final Services services;
    private final Saving saving;
    private final TabPane tabs = Parts.styled(new TabPane(), Styles.DENSE, "documents");
    private final ObservableValue<Optional<WorkflowTab>> front = tabs.getSelectionModel()
            .selectedItemProperty()
            .map(tab -> tab instanceof WorkflowTab workflow ? Optional.of(workflow) : Optional.<WorkflowTab>empty())
            .orElse(Optional.empty());
    private final BooleanProperty dark =
            new SimpleBooleanProperty(Platform.getPreferences().getColorScheme() == ColorScheme.DARK);
    private final BottomPanel bottom;

    /** Fills the stage. It has no tab until {@link #open} is called. */
    public MainWindow(Stage stage, Installation installation, EngineConnection engine, FilePrompts prompts)
            throws IOException {
        this.stage = stage;
        var notices = new Notices();
        var catalog = new Catalog(installation.catalog());
        var help = new HashMap<String, String>();
        for (Component component : catalog.all()) {
            help.put(component.name(), component.help());
        }
        services = new Services(
                installation,
                catalog,
                help,
                new Runs(engine),
                new Artifacts(engine),
                new Background(Platform::runLater, notices::error),
                notices,
                prompts,
                new Dialogs(stage, prompts));
        saving = new Saving(services, stage);
        bottom = new BottomPanel(
                front,
                new RunsPane(
                        services.runs(),
                        services.background(),
                        this::openRun,
                        run -> services.saveResults(run, here())));
        dark.subscribe(Theme::apply);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);

        var overlay = new Pane();
        overlay.setMouseTransparent(true);
        StackPane.setAlignment(notices, Pos.BOTTOM_RIGHT);
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        var scene = new Scene(
                new StackPane(
                        new VBox(new TopBar(this, saving, front, dark), Parts.growing(body(overlay))),
                        notices,
                        overlay),
                Math.min(1560, screen.getWidth() - 20),
                Math.min(940, screen.getHeight() - 50));
        scene.getStylesheets().add(Theme.STYLE_SHEET);
        stage.setScene(scene);
        stage.getIcons().add(Theme.icon());
        stage.setMinWidth(900);
        stage.setMinHeight(560);
        stage.titleProperty()
                .bind(tabs.getSelectionModel()
                        .selectedItemProperty()
                        .flatMap(Tab::textProperty)
                        .map(name -> name + " - Windlass")
                        .orElse("Windlass"));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    private Region body(Pane overlay) {
        var palette = new Palette(
                services.catalog().all(),
                overlay,
                (component, at) ->
                        front.getValue().ifPresent(tab -> tab.canvas().drop(component, at)),
                component -> front.getValue().ifPresent(tab -> tab.canvas().append(component)));
        palette.disableProperty().bind(front.map(Optional::isEmpty));
        var details = Parts.styled(new StackPane(), "side-panel", "details-panel");
        front.subscribe(tab -> details.getChildren()
                .setAll(tab.map(WorkflowTab::details).stream().toList()));
        var middle = new SplitPane(tabs, bottom);
        middle.setOrientation(Orientation.VERTICAL);
        middle.setDividerPositions(0.7);
        SplitPane.setResizableWithParent(bottom, false);
        return new BorderPane(middle, null, details, null, palette);
    }

    /** Opens workflows and OpenFOAM cases. An empty workflow stands in until one of them is there. */
    public void open(List<Path> files) {
        if (tabs.getTabs().isEmpty()) {
            openEmpty();
        }
        files.forEach(file -> {
            if (Files.isDirectory(file) || file.toString().endsWith(".foam")) {
                openCase(file.toAbsolutePath().normalize());
            } else {
                openWorkflow(file.toAbsolutePath());
            }
        });
    }

    void chooseAndOpen() {
        services.prompts()
                .open(
                        "Open a workflow or a case",
                        front.getValue()
                                .flatMap(tab -> tab.sheet().stored().get())
                                .map(stored -> WorkflowFile.folder(stored.file()))
                                .orElse(here()),
                        "json",
                        "xml",
                        "foam")
                .ifPresent(file -> open(List.of(file)));
    }

    void openEmpty() {
        tabs.getSelectionModel().select(add(new Draft(services.catalog(), Workflow.empty(UNTITLED), here())));
    }

    /** As a copy, so that saving does not change the sample. */
    void openSample() {
        Path file = services.installation().samples().resolve("cavity/cavity.json");
        services.background().run(() -> read(file), draft -> bringUp(add(draft)));
    }

    private void openWorkflow(Path file) {
        services.background()
                .run(
                        () -> Map.entry(Sheet.Stored.of(file), read(file)),
                        found -> bringUp(workflowTabs().stream()
                                .filter(tab -> tab.sheet()
                                        .stored()
                                        .get()
                                        .filter(stored -> stored.file().equals(file))
                                        .isPresent())
                                .findFirst()
                                .orElseGet(() -> {
                                    WorkflowTab tab = add(found.getValue());
                                    tab.sheet().stored().set(Optional.of(found.getKey()));
                                    tab.sheet().findLatestRun();
                                    return tab;
                                })));
    }

    private Draft read(Path file) {
        return new Draft(services.catalog(), WorkflowFile.read(file), WorkflowFile.folder(file));
    }

    private void openRun(RunStatus run) {
        Path folder = run.origin().isEmpty() ? here() : WorkflowFile.folder(Path.of(run.origin()));
        services.background()
                .run(() -> new Draft(services.catalog(), services.runs().workflow(run.id()), folder), draft -> {
                    WorkflowTab tab = add(draft);
                    tab.sheet().attach(run.id());
                    bringUp(tab);
                });
    }

    private void openCase(Path path) {
        MeshWorker worker = services.newWorker();
        var viewer = new SurfaceViewer(worker, services.background());
        viewer.show(() -> worker.read(Files.isDirectory(path) ? path.resolve("case.foam") : path));
        var tab = new Tab(String.valueOf(path.getFileName()), viewer);
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab);
        });
        tabs.getTabs().add(tab);
        bringUp(tab);
    }

    private WorkflowTab add(Draft draft) {
        var tab = new WorkflowTab(services, draft, this::openSample, bottom::attempted);
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(tab);
        });
        tabs.getTabs().add(tab);
        return tab;
    }

    /** Selects a tab, which takes the place of an empty workflow that nobody has touched. */
    private void bringUp(Tab tab) {
        tabs.getSelectionModel().select(tab);
        workflowTabs().stream()
                .filter(other -> !other.equals(tab)
                        && other.sheet().stored().get().isEmpty()
                        && other.sheet().draft().workflow().equals(Workflow.empty(UNTITLED))
                        && !other.sheet().draft().canUndo())
                .forEach(this::remove);
    }

    void closeFront() {
        close(tabs.getSelectionModel().getSelectedItem());
    }

    private void close(Tab tab) {
        Runnable go = () -> {
            remove(tab);
            open(List.of());
        };
        if (tab instanceof WorkflowTab workflow) {
            saving.settle(workflow.sheet(), go);
        } else {
            go.run();
        }
    }

    private void remove(Tab tab) {
        tabs.getTabs().remove(tab);
        if (tab instanceof WorkflowTab workflow) {
            workflow.close();
        } else if (tab.getContent() instanceof Viewer viewer) {
            viewer.close();
        }
    }

    /** Closes the window once each unsaved workflow is saved or given up. Runs go on. */
    void quit() {
        front.getValue().ifPresent(WorkflowTab::finishTyping);
        settleAll(workflowTabs());
    }

    private void settleAll(List<WorkflowTab> left) {
        if (left.isEmpty()) {
            List.copyOf(tabs.getTabs()).forEach(this::remove);
            stage.hide();
        } else {
            saving.settle(left.getFirst().sheet(), () -> settleAll(left.subList(1, left.size())));
        }
    }

    private List<WorkflowTab> workflowTabs() {
        return tabs.getTabs().stream()
                .filter(WorkflowTab.class::isInstance)
                .map(WorkflowTab.class::cast)
                .toList();
    }

    private static Path here() {
        return Path.of("").toAbsolutePath();
    }
}
