package dev.windlass.engine.dispatch;

import dev.windlass.model.site.Bash;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one round of the courier does for one run. It is drawn up, and taken back, under the board's lock. */
final class Errand {
    /** Of deliveries and of receipts, so that no command line grows too long. */
    private static final int MOST = 1000;

    final Desk desk;

    private final List<Posting> looked;
    private final Set<Posting> deliver = new LinkedHashSet<>();
    private final Set<Posting> withdraw = new HashSet<>();
    private final List<Desk.Receipt> receipts;
    private final boolean mark;
    private final boolean unbar;
    private final boolean unmark;
    private final Optional<Desk.Closing> closing;
    private boolean missedDelivery;

    Errand(Desk desk, long now) {
        this.desk = desk;
        looked = desk.postings.values().stream()
                .filter(posting -> !posting.report.isDone())
                .toList();
        for (Posting posting : looked) {
            if (posting.isToBeWithdrawn()) {
                withdraw.add(posting);
            } else if (posting.isDue(now) && !desk.suspended && deliver.size() < MOST) {
                posting.sent();
                deliver.add(posting);
            }
        }
        receipts = desk.dueReceipts(now).stream().limit(MOST).toList();
        mark = desk.suspended && !(desk.marked && desk.barred);
        unbar = !desk.suspended && desk.barred;
        unmark = !desk.suspended && desk.marked && desk.resumed;
        closing = desk.closing.filter(_ -> desk.canClose());
    }

    /** Bash, to be run in the site's root. Receipts come after deliveries: a job leaves when it has seen its own. */
    String script(String hatch) {
        String run = "runs/" + desk.run;
        var script = new StringBuilder();
        if (!deliver.isEmpty() || mark) {
            script.append(
                    "[[ -e %1$s/born ]] || { mkdir -p %1$s/{queue,state,jobs} && : >%1$s/born; }\n".formatted(run));
        }
        deliver.stream()
                .collect(Collectors.groupingBy(posting -> posting.order.pool().name()))
                .forEach((pool, postings) -> script.append(delivery(hatch, run + "/queue/" + pool, postings)));
        // A job moves its task out of the queue before it starts it, so either that or this fails.
        withdraw.forEach(posting -> script.append("rm -f " + run + "/queue/*/" + posting.order.task() + "\n"));
        if (!receipts.isEmpty()) {
            script.append("rm -f"
                            + paths(receipts.stream(), run + "/queue/*/%s " + run + "/state/%<s.{claim,end,log,made}"))
                    .append(trash(paths(
                            receipts.stream().filter(receipt -> !receipt.keepFolder()), run + "/%s{,.sh,.copy}")));
        }
        if (mark) {
            script.append("ln -sfn yes " + run + "/state/suspended; ln -sfn yes " + run + "/state/barred\n");
        }
        if (unbar || closing.isPresent()) {
            script.append("rm -f " + run + "/state/barred\n");
        }
        if (unmark || closing.isPresent()) {
            script.append("rm -f " + run + "/state/suspended\n");
        }
        if (closing.filter(how -> !how.keepFolder()).isPresent()) {
            script.append(trash(" " + run));
        }
        return script.toString();
    }

    private static String delivery(String hatch, String queue, List<Posting> postings) {
        var script = new StringBuilder("files=()\n");
        for (Posting posting : postings) {
            String file = hatch + "/" + posting.order.task();
            script.append("printf %s " + Bash.quote(posting.order.script().orElseThrow()) + " >" + file + " && files+=("
                    + file + ")\n");
        }
        return script
                + "((${#files[@]})) && { [[ -d %1$s ]] || mkdir -p %1$s; } && mv \"${files[@]}\" %1$s\n"
                        .formatted(queue);
    }

    private static String paths(Stream<Desk.Receipt> receipts, String form) {
        return receipts.map(receipt -> " " + form.formatted(receipt.task())).collect(Collectors.joining()) + "\n";
    }

    /** Moved away now and removed later, since a large folder takes long. Without room for that, removed now. */
    private static String trash(String paths) {
        return paths.isBlank()
                ? ""
                : "set --" + paths.stripTrailing() + "; t=trash/$RANDOM$RANDOM\n"
                        + "if mkdir -p $t; then mv \"$@\" $t; else rm -rf \"$@\"; fi 2>/dev/null\n";
    }

    boolean discards() {
        return !receipts.isEmpty() || closing.isPresent();
    }

    /**
     * Takes in the look that followed, and says whether anything has changed.
     *
     * @param entered whether the site's root could be entered; if not, only its deliveries are known to have failed
     */
    boolean done(Sight sight, String complaint, boolean entered) {
        long now = Board.now();
        boolean changed = entered && (desk.marked != sight.isMarked() || desk.barred != sight.isBarred());
        if (entered) {
            desk.marked = sight.isMarked();
            desk.barred = sight.isBarred();
            desk.crew.see(sight, now);
        }
        desk.receipts.removeAll(new HashSet<>(receipts));
        for (Posting posting : entered ? looked : deliver) {
            boolean delivered = deliver.contains(posting);
            changed |= posting.see(
                    sight, withdraw.contains(posting), Optional.of(complaint).filter(_ -> delivered), now);
            posting.claim().ifPresent(desk.crew::claimed);
            missedDelivery |= delivered && posting.claim().isEmpty() && !posting.isQueued();
        }
        if (!entered) {
            withdraw.forEach(posting -> posting.see(sight, true, Optional.empty(), now));
        }
        return changed;
    }

    boolean missedDelivery() {
        return missedDelivery;
    }

    /** False if the run has been resumed meanwhile. */
    boolean closed() {
        return closing.isPresent() && closing.equals(desk.closing);
    }
}
