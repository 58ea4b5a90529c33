package dev.windlass.engine.staging;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.dispatch.Layout;
import dev.windlass.engine.transport.Reply;
import dev.windlass.engine.transport.Transport;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.site.Bash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * A site's blobs, each in a file named by its digest. A blob gets that name, there or here, only once its digest has been
 * checked; until then it is a partial file, which a later transfer goes on with.
 */
public final class SiteStore {
    private static final Duration TRUSTED = Duration.ofMinutes(1);
    private static final long LARGE = 8 << 20;
    private static final int BATCH = 500;

    private final Layout layout;
    private final Transport transport;
    private final ArtifactStore here;
    private final Path partials;
    private final Stock stock;

    /** When each blob was last seen there. A scratch folder may be purged at any time. */
    private final Map<Digest, Instant> seen = new ConcurrentHashMap<>();

    private volatile Instant tidied = Instant.now();

    /** So that a blob which many tasks want travels once. Small ones share the first lock, and travel in batches. */
    private final List<ReentrantLock> locks =
            Stream.generate(ReentrantLock::new).limit(17).toList();

    /** Makes sure that a blob is in the engine's own store. */
    public interface Source {
        void bringHome(Digest blob) throws IOException, InterruptedException;
    }

    /** {@code notes} is a folder here for what is to be remembered. */
    public SiteStore(Layout layout, Transport transport, ArtifactStore here, Path notes) throws IOException {
        this.layout = layout;
        this.transport = transport;
        this.here = here;
        partials = notes.resolve("partial");
        stock = new Stock(notes.resolve("stock"));
    }

    /** As far as is known without asking. */
    public boolean has(Digest blob) {
        return stock.has(blob);
    }

    private Reply inStore(String script) throws IOException, InterruptedException {
        return transport.run(layout.enter() + "{ [[ -d store ]] || mkdir store; } && cd store || exit\n" + script);
    }

    /** Asks which blobs are there, and gives their names. */
    public Set<String> takeStock() throws IOException, InterruptedException {
        var gone = new HashSet<>(stock.all());
        Set<String> there = inStore("\\ls -f")
                .checked()
                .text()
                .lines()
                .filter(name -> name.length() == 64)
                .collect(Collectors.toSet());
        gone.removeAll(there);
        forget(gone);
        stock.add(there);
        return there;
    }

    void forget(Set<String> names) throws IOException {
        stock.remove(names);
        seen.keySet().removeIf(blob -> names.contains(blob.sha256()));
    }

    private void found(Collection<Digest> blobs) throws IOException {
        Instant now = Instant.now();
        if (tidied.plus(TRUSTED).isBefore(now)) {
            tidied = now;
            seen.values().removeIf(time -> time.plus(TRUSTED).isBefore(now));
        }
        blobs.forEach(blob -> seen.put(blob, now));
        stock.add(blobs.stream().map(Digest::sha256).toList());
    }

    private boolean wasJustSeen(Digest blob) {
        return seen.getOrDefault(blob, Instant.EPOCH).plus(TRUSTED).isAfter(Instant.now());
    }

    /** Sends those of the blobs that the site lacks. */
    public void provide(Collection<Digest> blobs, Source source) throws IOException, InterruptedException {
        List<Digest> unsure =
                blobs.stream().filter(blob -> !wasJustSeen(blob)).distinct().toList();
        var batches = new ArrayList<List<Digest>>(unsure.stream()
                .filter(blob -> blob.size() <= LARGE)
                .gather(Gatherers.windowFixed(BATCH))
                .toList());
        unsure.stream().filter(blob -> blob.size() > LARGE).forEach(blob -> batches.add(List.of(blob)));
        for (List<Digest> batch : batches) {
            Digest first = batch.getFirst();
            ReentrantLock lock = locks.get(first.size() <= LARGE ? 0 : 1 + Math.floorMod(first.hashCode(), 16));
            lock.lockInterruptibly();
            try {
                send(batch.stream().filter(blob -> !wasJustSeen(blob)).toList(), source);
            } finally {
                lock.unlock();
            }
        }
    }

    private void send(List<Digest> blobs, Source source) throws IOException, InterruptedException {
        if (blobs.isEmpty()) {
            return;
        }
        Map<String, Long> sizes = sizes(blobs.stream().flatMap(blob -> Stream.of(blob.sha256(), partial(blob))));
        var sent = new ArrayList<Digest>();
        for (Digest blob : blobs) {
            if (sizes.getOrDefault(blob.sha256(), -1L) != blob.size()) {
                forget(Set.of(blob.sha256()));
                source.bringHome(blob);
                transport.send(
                        here.path(blob),
                        Math.min(sizes.getOrDefault(partial(blob), 0L), blob.size()),
                        layout.store() + "/" + partial(blob));
                sent.add(blob);
            }
        }
        if (!sent.isEmpty()) {
            // OpenSSL's is several times faster.
            inStore("""
                    { openssl dgst -sha256 -r %1$s 2>/dev/null || sha256sum %1$s; } | { while read -r sum name; do
                        name=${name#\\*}
                        if [[ $name == "$sum.part" ]]; then [[ ! -e $name ]] || mv -f "$name" "$sum" || exit
                        else rm -f "$name"; fi
                    done; }
                    for name in %1$s; do [[ -e ${name%%.part} ]] || { echo "a file was damaged on its way" >&2; exit 1; }; done
                    """.formatted(Bash.words(
                            sent.stream().map(SiteStore::partial).toList())))
                    .checked();
        }
        found(blobs);
    }

    private static String partial(Digest blob) {
        return blob.sha256() + ".part";
    }

    private Map<String, Long> sizes(Stream<String> names) throws IOException, InterruptedException {
        return inStore("stat -c '%n %s' " + Bash.words(names.toList()) + " 2>/dev/null; :")
                .checked()
                .text()
                .lines()
                .map(line -> line.split(" ", 2))
                .collect(Collectors.toMap(cells -> cells[0], cells -> Long.parseLong(cells[1])));
    }

    /** Moves a task's outputs into the store. It can be repeated, and waits for files that are late to appear. */
    public void keep(String run, Made made, int fileDelay) throws IOException, InterruptedException {
        Map<Digest, String> files = made.files();
        if (files.isEmpty()) {
            return;
        }
        var script = new StringBuilder("""
                run=%s SECONDS=0
                keep() {
                    until [[ -e $run/$2 || -e $1 ]]; do
                        ((SECONDS < %d)) || { echo "$2 did not appear on the login node" >&2; exit 1; }
                        sleep 0.2
                    done
                    [[ ! -e $run/$2 ]] || mv -f "$run/$2" "$1" 2>/dev/null || { cp "$run/$2" "$1.part" && mv -f "$1.part" "$1"; } || exit
                }
                """.formatted(Bash.quote(layout.run(run)), fileDelay));
        files.forEach((blob, path) -> script.append("keep " + blob.sha256() + " " + Bash.quote(path) + "\n"));
        inStore(script.toString()).checked();
        found(files.keySet());
    }

    /** Brings a blob into the engine's own store. */
    public void fetch(Digest blob) throws IOException, InterruptedException {
        Path partial = Files.createDirectories(partials).resolve(blob.sha256());
        if (!Files.exists(partial) || Files.size(partial) < blob.size()) {
            transport.receive(layout.store() + "/" + blob.sha256(), partial);
        }
        if (!here.take(partial, blob)) {
            throw new IOException("the site's copy of a file does not match its digest " + blob.sha256());
        }
    }
}
