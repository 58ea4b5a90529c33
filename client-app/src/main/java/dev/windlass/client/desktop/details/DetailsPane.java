package dev.windlass.client.desktop.details;

import dev.windlass.client.desktop.canvas.NodeActions;
import dev.windlass.client.desktop.draft.Draft;
import dev.windlass.client.desktop.draft.Selection;
import dev.windlass.client.desktop.look.Parts;
import dev.windlass.client.desktop.sheet.Sheet;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.workflow.Workflow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows the selection's details, and is made anew only when they change, so that typing in it is not disturbed. */
public final class DetailsPane extends StackPane {
    private final Sheet sheet;
    private final NodeActions actions;
    private final Runnable configureWorkflow;
    private final Runnable saveResults;
    private final Map<String, String> help;
    private final ScrollPane scroll = Parts.scrolling(new Region());
    private List<?> shown = List.of();

    /** {@code help} is by component. */
    public DetailsPane(
            Sheet sheet,
            NodeActions actions,
            Map<String, String> help,
            Runnable configureWorkflow,
            Runnable saveResults) {
        this.sheet = sheet;
        this.actions = actions;
        this.help = help;
        this.configureWorkflow = configureWorkflow;
        this.saveResults = saveResults;
        getChildren().add(scroll);
        sheet.revision().subscribe(_ -> refresh());
        sheet.draft().selection().subscribe(_ -> refresh());
    }

    private void refresh() {
        Draft draft = sheet.draft();
        Workflow workflow = draft.workflow();
        Validation validation = draft.validation().get();
        switch (draft.selection().get()) {
            case Selection.OfNode(var id) ->
                workflow.node(id)
                        .ifPresent(node -> show(
                                List.of(
                                        node,
                                        workflow.site(),
                                        workflow.parameters(),
                                        sheet.task(id),
                                        validation.problemsOf(id)),
                                () -> new NodeDetails(sheet, node, actions, help.getOrDefault(node.component(), ""))));
            case Selection.OfLink(var link) ->
                show(
                        List.of(link),
                        () -> Parts.styled(
                                new VBox(
                                        Parts.label("Link", "heading"),
                                        Parts.paragraph(link.toString()),
                                        Parts.button("Delete", Feather.TRASH_2, draft::deleteSelection)),
                                "details"));
            case Selection.None _ -> {
                boolean hasResults = workflow.results().values().stream()
                        .anyMatch(port -> sheet.output(port).isPresent());
                show(
                        List.of(
                                workflow.name(),
                                workflow.description(),
                                List.copyOf(workflow.parameters().keySet()),
                                workflow.results(),
                                hasResults),
                        () -> new WorkflowDetails(
                                draft, configureWorkflow, hasResults ? Optional.of(saveResults) : Optional.empty()));
            }
        }
    }

    private void show(List<?> facts, Supplier<Region> view) {
        if (!facts.equals(shown)) {
            shown = facts;
            scroll.setContent(view.get());
        }
    }
}
