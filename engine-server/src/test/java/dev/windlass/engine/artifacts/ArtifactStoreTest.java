package dev.windlass.engine.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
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
    void aNameThatIsNotUtf8IsRefusedNotMangled() throws Exception {
        Path folder = Files.createDirectory(root.resolve("case"));
        new ProcessBuilder("sh", "-c", "touch \"$(printf '\\315\\370')\"")
                .directory(folder.toFile())
                .start()
                .waitFor();
        assertThatThrownBy(() -> new ArtifactStore(root.resolve("store")).capture(folder))
                .hasMessageContaining("is not UTF-8");
    }

    @Test
    void aSweepSparesWhatIsKeptOrWasWantedSince() throws IOException {
        var store = new ArtifactStore(root.resolve("store"));
        Path folder = Files.createDirectory(root.resolve("case"));
        Files.writeString(folder.resolve("U"), "inside");
        Artifact kept = store.capture(folder);
        Digest held = store.add(new byte[2]);
        Digest stray = store.add(new byte[3]);
        store.hold(held, Duration.ofHours(1));

        assertThat(store.sweep(List.of(kept), System.currentTimeMillis() - 60_000))
                .isZero();
        assertThat(store.sweep(List.of(kept), System.currentTimeMillis() + 60_000))
                .isEqualTo(3);
        assertThat(List.of(store.holdWhole(kept), store.has(held), store.has(stray)))
                .containsExactly(true, true, false);
    }

    @Test
    void aLinkToItsOwnFolderIsRefused() throws IOException {
        Path folder = Files.createDirectory(root.resolve("case"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        assertThatThrownBy(() -> new ArtifactStore(root.resolve("store")).capture(folder))
                .hasMessageContaining("leads back to its own folder");
    }
}
