package dev.windlass.engine.cleaning;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.attempts.Workspace;
import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.journal.Owner;
import dev.windlass.engine.journal.Pruning;
import dev.windlass.engine.scheduling.Scheduler;
import dev.windlass.model.BadInputException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;

/** First has the journal let go, and only then deletes: a crash in between leaves too much, never too little. */
public final class Cleaner {
    private final Scheduler scheduler;
    private final JournalReader journal;
    private final ArtifactStore store;
    private final Workspace workspace;

    /** What a cleaning did. */
    public record Report(int forgottenRuns, long freedBytes) {}

    public Cleaner(Scheduler scheduler, JournalReader journal, ArtifactStore store, Workspace workspace) {
        this.scheduler = scheduler;
        this.journal = journal;
        this.store = store;
        this.workspace = workspace;
    }

    /** Drops what older runs made along the way, and all of the runs named or ended before a moment. */
    public synchronized Report clean(Owner owner, List<String> forget, long endedBefore) throws IOException {
        var named = new HashSet<Long>();
        for (String name : forget) {
            long run = journal.find(owner, name);
            if (!journal.hasEnded(run)) {
                throw new BadInputException("Run " + run + " has not ended. Cancel it first.");
            }
            named.add(run);
        }
        Pruning.Dropped dropped = scheduler.inJournal(writer -> writer.pruning().prune(owner, named, endedBefore));
        long freed = workspace.remove(dropped.tokens(), dropped.forgotten());
        // A live run's attempts store blobs before the journal hears of them.
        return new Report(
                dropped.forgotten().size(), freed + store.sweep(journal.artifacts(owner), dropped.oldestLiveRun()));
    }
}
