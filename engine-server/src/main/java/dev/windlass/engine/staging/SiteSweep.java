package dev.windlass.engine.staging;

import dev.windlass.engine.dispatch.Layout;
import dev.windlass.engine.transport.Reply;
import dev.windlass.engine.transport.Transport;
import dev.windlass.model.site.Bash;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One cleaning of a site. It takes only what was there when it began, and nothing that a live run may have made. */
public final class SiteSweep {
    private final Layout layout;
    private final Transport transport;
    private final SiteStore store;
    private final Set<String> blobs;
    private final List<String> runs;

    /** Begin it before asking the journal what is to be kept. */
    public SiteSweep(Layout layout, Transport transport, SiteStore store) throws IOException, InterruptedException {
        this.layout = layout;
        this.transport = transport;
        this.store = store;
        runs = transport
                .run(layout.enter() + "touch swept && { [[ ! -d runs ]] || \\ls runs; }")
                .checked()
                .text()
                .lines()
                .toList();
        blobs = store.takeStock();
    }

    /** Gives the bytes freed. Runs are named by their tokens. */
    public long finish(Set<String> keptBlobs, Predicate<String> isKept, Predicate<String> isLive)
            throws IOException, InterruptedException {
        List<String> folders = runs.stream()
                .filter(isKept.or(isLive).negate())
                .map(run -> "runs/" + run)
                .toList();
        List<String> unwanted =
                blobs.stream().filter(name -> !keptBlobs.contains(name)).toList();
        // A live run stores blobs before the journal hears of them, but never before it was born.
        Reply reply = transport.run(layout.enter()
                + """
                oldest=swept
                for run in %s; do [[ -e runs/$run/born && runs/$run/born -ot $oldest ]] && oldest=runs/$run/born; done
                for folder in %s; do
                    chmod -R u+rwX "$folder"; find "$folder" -type f -printf '%%s\\n'; rm -rf "$folder"
                done
                printf 'store/%%s\\n' %s | grep -v '/$' | xargs -r sh -c \\
                    'find "$@" -type f ! -cnewer "$0" -printf "%%s\\n" -delete' "$oldest"
                find store -name '*.part' -mtime +7 -printf '%%s\\n' -delete
                """.formatted(
                        Bash.words(runs.stream().filter(isLive).toList()), Bash.words(folders), Bash.words(unwanted)));
        var _ = store.takeStock();
        return reply.checked().text().lines().mapToLong(Long::parseLong).sum();
    }
}
