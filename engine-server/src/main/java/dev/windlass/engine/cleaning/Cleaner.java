package dev.windlass.engine.cleaning;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.attempts.Workspace;
import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.journal.Owner;
import dev.windlass.engine.journal.Pruning;
import dev.windlass.engine.scheduling.Scheduler;
import dev.windlass.engine.sites.OpenSite;
import dev.windlass.engine.sites.Sites;
import dev.windlass.engine.staging.SiteSweep;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;

/** First has the journal let go, and only then deletes: a crash in between leaves too much, never too little. */
public final class Cleaner {
    private final Scheduler scheduler;
    private final JournalReader journal;
    private final ArtifactStore store;
    private final Workspace workspace;
    private final Sites sites;

    /** What a cleaning did. {@code passedOver} names each site that it could not clean, and why. */
    public record Report(int forgottenRuns, long freedBytes, List<String> passedOver) {}

    public Cleaner(Scheduler scheduler, JournalReader journal, ArtifactStore store, Workspace workspace, Sites sites) {
        this.sites = sites;
        this.scheduler = scheduler;
        this.journal = journal;
        this.store = store;
        this.workspace = workspace;
    }

    /** Drops what older runs made along the way, and all of the runs named or ended before a moment. */
    public synchronized Report clean(Owner owner, List<String> forget, long endedBefore)
            throws IOException, InterruptedException {
        var named = new HashSet<Long>();
        for (String name : forget) {
            long run = journal.find(owner, name);
            if (!journal.hasEnded(run)) {
                throw new BadInputException("Run " + run + " has not ended. Cancel it first.");
            }
            named.add(run);
        }
        var passedOver = new ArrayList<String>();
        var sweeps = new LinkedHashMap<OpenSite, SiteSweep>();
        for (OpenSite site : sites.all()) {
            try {
                sweeps.put(site, new SiteSweep(site.layout(), site.transport(), site.store()));
            } catch (IOException e) {
                passedOver.add(site.settings().name() + ": " + Wording.cause(e));
            }
        }
        Pruning.Dropped dropped = scheduler.inJournal(writer -> writer.pruning().prune(owner, named, endedBefore));
        List<Artifact> kept = journal.artifacts(owner);
        // A live run's attempts store blobs before the journal hears of them.
        long freed =
                workspace.remove(dropped.tokens(), dropped.forgotten()) + store.sweep(kept, dropped.oldestLiveRun());
        var keptBlobs = new HashSet<String>();
        for (Artifact artifact : sweeps.isEmpty() ? List.<Artifact>of() : kept) {
            store.blobs(artifact).forEach(blob -> keptBlobs.add(blob.sha256()));
        }
        for (var sweep : sweeps.entrySet()) {
            OpenSite site = sweep.getKey();
            try {
                freed += sweep.getValue()
                        .finish(
                                keptBlobs,
                                dropped.keptTokens()::contains,
                                run -> dropped.liveTokens().contains(run)
                                        || site.board().holds(run));
            } catch (IOException e) {
                passedOver.add(site.settings().name() + ": " + Wording.cause(e));
            }
        }
        return new Report(dropped.forgotten().size(), freed, passedOver);
    }
}
