package dev.windlass.engine.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.windlass.model.artifact.Artifact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtifactStoreTest {
    @TempDir
    Path root;

    @Test
    void aFolderComesBackWholeAndSharesNothingWithTheStore() throws IOException {
        var store = new ArtifactStore(root.resolve("store"));
        Path folder = Files.createDirectories(root.resolve("case/empty")).getParent();
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("All run"), "#!/bin/sh"),
                PosixFilePermissions.fromString("rwxr-xr-x"));
        Files.createSymbolicLink(folder.resolve("网格\nlink"), Files.writeString(root.resolve("outside"), "linked"));
        Artifact artifact = store.capture(folder);

        store.restore(artifact, root.resolve("first"));
        Files.writeString(root.resolve("first/All run"), "damaged");
        store.restore(artifact, root.resolve("second"));

        assertThat(root.resolve("second/All run")).hasContent("#!/bin/sh").isExecutable();
        assertThat(root.resolve("second/empty")).isEmptyDirectory();
        assertThat(root.resolve("second/网格\nlink")).hasContent("linked").matches(path -> !Files.isSymbolicLink(path));
        assertThat(store.capture(root.resolve("second"))).isEqualTo(artifact);
    }

    @Test
    void aListingCannotWriteOutsideItsFolder() throws IOException {
        var store = new ArtifactStore(root.resolve("store"));
        var listing = new Artifact(store.add("[{\"path\": \"../escaped\"}]".getBytes(UTF_8)), Artifact.Kind.FOLDER);
        assertThatThrownBy(() -> store.restore(listing, root.resolve("target")))
                .hasMessageContaining("must stay inside");
        assertThat(root.resolve("escaped")).doesNotExist();
    }

    @Test
    void aLinkToItsOwnFolderIsRefused() throws IOException {
        Path folder = Files.createDirectory(root.resolve("case"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        assertThatThrownBy(() -> new ArtifactStore(root.resolve("store")).capture(folder))
                .hasMessageContaining("leads back to its own folder");
    }
}
