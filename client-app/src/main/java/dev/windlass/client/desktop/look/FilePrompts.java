package dev.windlass.client.desktop.look;

import dev.windlass.model.document.WorkflowFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks the user for a place on disk. Each answer is empty if they cancel. */
public interface FilePrompts {
    /** {@code extensions} are such as "json"; none means any file. */
    Optional<Path> open(String title, Path folder, String... extensions);

    Optional<Path> save(String title, Path suggestion);

    Optional<Path> folder(String title, Path start);

    /** With the platform's own dialogs. */
    record Native(Window owner) implements FilePrompts {
        @Override
        public Optional<Path> open(String title, Path folder, String... extensions) {
            FileChooser chooser = chooser(title, folder);
            if (extensions.length > 0) {
                chooser.getExtensionFilters()
                        .add(new FileChooser.ExtensionFilter(
                                String.join(", ", extensions),
                                Stream.of(extensions)
                                        .flatMap(each -> Stream.of("*." + each, "*." + each.toUpperCase(Locale.ROOT)))
                                        .toList()));
            }
            return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
        }

        @Override
        public Optional<Path> save(String title, Path suggestion) {
            FileChooser chooser = chooser(title, WorkflowFile.folder(suggestion));
            chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
            return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
        }

        @Override
        public Optional<Path> folder(String title, Path start) {
            var chooser = new DirectoryChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(Files.isDirectory(start) ? start.toFile() : null);
            return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
        }

        private static FileChooser chooser(String title, Path folder) {
            var chooser = new FileChooser();
            chooser.setTitle(title);
            chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
            return chooser;
        }
    }
}
