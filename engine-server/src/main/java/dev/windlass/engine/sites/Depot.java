package dev.windlass.engine.sites;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.transport.Patience;
import dev.windlass.engine.transport.UnreachableException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.Digest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Finds blobs wherever they are: in the engine's store, or still on the site that made them. */
public final class Depot {
    private final ArtifactStore store;
    private final Sites sites;
    private final List<ReentrantLock> locks =
            Stream.generate(ReentrantLock::new).limit(16).toList();

    public Depot(ArtifactStore store, Sites sites) {
        this.store = store;
        this.sites = sites;
    }

    private Optional<OpenSite> holder(Digest blob) {
        return sites.all().stream().filter(site -> site.store().has(blob)).findFirst();
    }

    public boolean knows(Digest blob) {
        return store.has(blob) || holder(blob).isPresent();
    }

    /** Makes sure that the engine's store has a blob. */
    public void bringHome(Digest blob) throws IOException, InterruptedException {
        if (store.has(blob)) {
            return;
        }
        ReentrantLock lock = locks.get(Math.floorMod(blob.hashCode(), locks.size()));
        lock.lockInterruptibly();
        try {
            if (!store.has(blob)) {
                fetch(
                        blob,
                        holder(blob)
                                .orElseThrow(() -> new IOException("A file is neither here nor on a site: it has been"
                                        + " purged there, or its site removed. Run the workflow again to make it.")));
            }
        } finally {
            lock.unlock();
        }
    }

    private static void fetch(Digest blob, OpenSite site) throws IOException, InterruptedException {
        try {
            site.store().fetch(blob);
        } catch (UnreachableException e) {
            throw new UnreachableException(site.settings().name() + " cannot be reached: " + Wording.cause(e), e);
        } catch (IOException e) {
            throw new IOException("A file cannot be had from " + site.settings().name() + ": " + Wording.cause(e), e);
        }
    }

    /** Writes files and folders into {@code folder}, each at its relative path. */
    public void restore(Map<String, Artifact> byPath, Path folder, Consumer<String> waiting)
            throws IOException, InterruptedException {
        for (var each : byPath.entrySet()) {
            for (Digest blob : store.blobs(each.getValue())) {
                var _ = Patience.with(waiting, () -> {
                    bringHome(blob);
                    return blob;
                });
            }
            Path target = folder.resolve(each.getKey());
            PathUtils.createParentDirectories(target);
            store.restore(each.getValue(), target);
        }
    }
}
