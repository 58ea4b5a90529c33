package dev.windlass.client.desktop;

import dev.windlass.client.desktop.draft.Draft;
import dev.windlass.client.desktop.look.Theme;
import dev.windlass.client.desktop.sheet.Sheet;
import dev.windlass.model.Wording;
import dev.windlass.model.document.Format;
import dev.windlass.model.document.WorkflowFile;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** Writes workflows, and asks before anything would be lost. */
record Saving(Services services, Window owner) {
    private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.YES);
    private static final ButtonType DISCARD = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
    private static final ButtonType OVERWRITE = new ButtonType("Overwrite", ButtonBar.ButtonData.OTHER);
    private static final ButtonType SAVE_AS = new ButtonType("Save as…", ButtonBar.ButtonData.YES);

    /** {@code then} runs only once the file is written. */
    void save(Sheet sheet, Runnable then) {
        sheet.stored()
                .get()
                .ifPresentOrElse(
                        stored -> services.background()
                                .run(
                                        () -> !Files.exists(stored.file())
                                                || Sheet.Stored.of(stored.file())
                                                        .equals(stored),
                                        untouched -> {
                                            ButtonType answer = untouched
                                                    ? OVERWRITE
                                                    : ask(
                                                            stored.file().getFileName() + " has changed on disk.",
                                                            "Saving would overwrite those changes.",
                                                            SAVE_AS,
                                                            OVERWRITE);
                                            if (answer.equals(OVERWRITE)) {
                                                store(sheet, stored.file(), then);
                                            } else if (answer.equals(SAVE_AS)) {
                                                saveAs(sheet, then);
                                            }
                                        }),
                        () -> saveAs(sheet, then));
    }

    void saveAs(Sheet sheet, Runnable then) {
        Format format =
                sheet.stored().get().map(stored -> Format.of(stored.file())).orElse(Format.JSON);
        choose(sheet, "Save the workflow", format).ifPresent(file -> {
            if (sheet.draft().workflow().name().equals(Documents.UNTITLED)) {
                sheet.draft().edit(workflow -> workflow.withHeading(WorkflowFile.stem(file), workflow.description()));
            }
            store(sheet, file, then);
        });
    }

    /** Writes a copy, and leaves the sheet with the file that it has. */
    void export(Sheet sheet, Format format) {
        Workflow workflow = sheet.draft().workflow();
        Path folder = sheet.draft().folder();
        choose(sheet, "Export as " + format, format)
                .ifPresent(file -> services.background()
                        .run(
                                () -> write(workflow, folder, file),
                                _ -> services.notices().done("Wrote " + file)));
    }

    /** Runs {@code then} unless the user would rather keep the sheet open. */
    void settle(Sheet sheet, Runnable then) {
        ButtonType answer = sheet.draft().unsaved().get()
                ? ask(
                        "Save the changes to " + sheet.draft().workflow().name() + "?",
                        sheet.isBusy() ? "Its run goes on either way." : "They are lost otherwise.",
                        SAVE,
                        DISCARD)
                : DISCARD;
        if (answer.equals(SAVE)) {
            save(sheet, then);
        } else if (answer.equals(DISCARD)) {
            then.run();
        }
    }

    private Optional<Path> choose(Sheet sheet, String title, Format format) {
        String extension = "." + format.name().toLowerCase(Locale.ROOT);
        String stem = sheet.stored()
                .get()
                .map(stored -> WorkflowFile.stem(stored.file()))
                .orElse(sheet.draft().workflow().name().replace('/', '-'));
        Path folder = sheet.stored().get().isPresent()
                ? sheet.draft().folder()
                : Path.of("").toAbsolutePath();
        return services.prompts().save(title, folder.resolve(stem + extension)).flatMap(chosen -> {
            if (chosen.toString().matches("(?is).*\\.(json|xml)")) {
                return Optional.of(chosen);
            }
            // The platform's dialog has asked only about the name as it was typed.
            Path file = Path.of(chosen + extension);
            return Optional.of(file)
                    .filter(_ -> !Files.exists(file)
                            || ask(file.getFileName() + " exists already.", "Saving would replace it.", OVERWRITE)
                                    .equals(OVERWRITE));
        });
    }

    private void store(Sheet sheet, Path file, Runnable then) {
        Draft draft = sheet.draft();
        Workflow workflow = draft.workflow();
        Path from = draft.folder();
        services.background()
                .run(
                        () -> Map.entry(write(workflow, from, file), Sheet.Stored.of(file)),
                        written -> {
                            sheet.stored().set(Optional.of(written.getValue()));
                            Path to = WorkflowFile.folder(file);
                            try {
                                // The user may have edited while it was being written.
                                draft.saved(
                                        written.getKey(),
                                        to,
                                        draft.workflow().equals(workflow)
                                                ? written.getKey()
                                                : WorkflowFile.moved(draft.workflow(), draft.catalog(), from, to));
                                then.run();
                            } catch (IOException e) {
                                services.notices().error(Wording.cause(e));
                            }
                        },
                        error -> services.notices().error("The workflow was not saved. " + error));
    }

    private Workflow write(Workflow workflow, Path from, Path file) throws IOException {
        Workflow moved = WorkflowFile.moved(workflow, services.catalog(), from, WorkflowFile.folder(file));
        WorkflowFile.write(file, moved);
        return moved;
    }

    private ButtonType ask(String question, String detail, ButtonType... answers) {
        var alert = new Alert(Alert.AlertType.CONFIRMATION, detail, answers);
        alert.getButtonTypes().add(ButtonType.CANCEL);
        alert.setHeaderText(question);
        alert.setGraphic(null);
        Theme.adopt(alert, owner, "Windlass");
        return alert.showAndWait().orElse(ButtonType.CANCEL);
    }
}
