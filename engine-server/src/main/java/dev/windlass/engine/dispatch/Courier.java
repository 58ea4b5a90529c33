package dev.windlass.engine.dispatch;

import dev.windlass.engine.transport.Patience;
import dev.windlass.engine.transport.Reply;
import dev.windlass.engine.transport.Transport;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/** Takes tasks to a site's queues, and brings back what has become of them, for all runs in one go. */
final class Courier implements Board.Round {
    private static final long QUICKEST = 10;
    private static final long SLOWEST = 5000;
    private static final long WHILE_LOGS_GROW = 500;
    private static final int BYTES_A_ROUND = 4 << 20;

    private final Board board;
    private final Transport transport;

    /** Where scripts are written before they are queued. Empty if a script of unknown fate may still be running. */
    private String hatch = "";

    private long lastRound = -1;
    private long took;
    private boolean logsGrew;
    private boolean behind;

    Courier(Board board, Transport transport) {
        this.board = board;
        this.transport = transport;
    }

    @Override
    public void run() throws InterruptedException {
        List<Errand> errands = awaitErrands();
        long began = Board.now();
        String trouble = "";
        try {
            look(errands, began);
            fetch(errands);
        } catch (IOException e) {
            hatch = "";
            behind = false;
            trouble = Patience.note(e);
        }
        synchronized (board) {
            board.courierTrouble = trouble;
            board.settle();
        }
        lastRound = began;
        took = Board.now() - began;
        if (!trouble.isEmpty()) {
            Thread.sleep(250);
        }
    }

    private List<Errand> awaitErrands() throws InterruptedException {
        synchronized (board) {
            while (true) {
                long now = Board.now();
                List<Desk> desks = board.desks.values().stream()
                        .filter(desk -> desk.needsWatching() || !desk.receipts.isEmpty())
                        .toList();
                long pause = Math.min((now - board.changed) / 10, logsGrew ? WHILE_LOGS_GROW : SLOWEST);
                // A login node is shared, so slow rounds come less often, unless tasks are coming and going.
                long due = behind || board.asked >= lastRound
                        ? lastRound + 1
                        : lastRound
                                + Math.clamp(
                                        board.changed >= lastRound ? took + took / 4 : Math.max(pause, took) + took,
                                        QUICKEST,
                                        SLOWEST);
                if (!desks.isEmpty() && now >= due) {
                    return desks.stream().map(desk -> new Errand(desk, now)).toList();
                }
                board.wait(desks.isEmpty() ? 0 : due - now);
            }
        }
    }

    private void look(List<Errand> errands, long began) throws IOException, InterruptedException {
        var script = new StringBuilder(board.layout.enter());
        if (hatch.isEmpty()) {
            // A script that a lost connection still delivers finds its hatch gone, and so queues nothing.
            hatch = "hatch-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
            script.append("rm -rf hatch-*; mkdir " + hatch + "\n");
        }
        errands.forEach(errand -> script.append(errand.script(hatch)));
        if (errands.stream().anyMatch(Errand::discards)) {
            script.append("(chmod -R u+rwX trash/*; rm -rf trash/*) >/dev/null 2>&1 &\n");
        }
        script.append(Sight.CLOCK);
        errands.forEach(errand -> script.append(Sight.query(errand.desk.run)));
        Reply reply = transport.run(script.toString());
        boolean entered = reply.raw().startsWith("now ");
        if (entered) {
            reply.checked();
        }
        Map<String, Sight> sights = Sight.parse(reply.text());
        synchronized (board) {
            board.looked = entered ? began : board.looked;
            for (Errand errand : errands) {
                if (errand.done(sights.getOrDefault(errand.desk.run, new Sight()), reply.complaint(), entered)) {
                    board.changed = Board.now();
                }
                if (errand.closed()) {
                    board.desks.remove(errand.desk.run);
                    board.looseEnds.remove(errand.desk.run);
                }
            }
            board.settle();
        }
        if (!entered) {
            throw new IOException(reply.complaint());
        }
        if (errands.stream().anyMatch(Errand::missedDelivery)) {
            hatch = "";
        }
    }

    private record Wanted(Posting posting, boolean list, long offset, long count) {
        String command() {
            String file = "runs/" + posting.order.run() + "/state/" + posting.order.task();
            return list ? "cat " + file + ".made" : "tail -c +" + (offset + 1) + " " + file + ".log | head -c " + count;
        }
    }

    private List<Wanted> wanted(List<Errand> errands) {
        synchronized (board) {
            var wanted = new ArrayList<Wanted>();
            List<Posting> postings = errands.stream()
                    .flatMap(errand -> errand.desk.postings.values().stream())
                    .filter(posting -> !posting.isCancelled())
                    .toList();
            long growing =
                    postings.stream().filter(each -> each.lacksOfLog() > 0).count();
            for (Posting posting : postings) {
                if (posting.lacksOfLog() > 0) {
                    long count = Math.min(posting.lacksOfLog(), BYTES_A_ROUND / growing + 1024);
                    wanted.add(new Wanted(posting, false, posting.copied(), count));
                }
                if (posting.lacksList()) {
                    wanted.add(new Wanted(posting, true, 0, 0));
                }
            }
            logsGrew = growing > 0 || (logsGrew && Board.now() - lastRound < WHILE_LOGS_GROW / 2);
            return wanted;
        }
    }

    private void fetch(List<Errand> errands) throws IOException, InterruptedException {
        List<Wanted> wanted = wanted(errands);
        behind = false;
        if (wanted.isEmpty()) {
            return;
        }
        String mark = UUID.randomUUID().toString();
        String[] pieces = transport
                .run(wanted.stream()
                        .map(each -> each.command() + "; printf " + mark + "\n")
                        .collect(Collectors.joining("", board.layout.enter(), "")))
                .checked()
                .raw()
                .split(mark, -1);
        for (int i = 0; i < wanted.size(); i++) {
            Posting posting = wanted.get(i).posting();
            if (wanted.get(i).list()) {
                synchronized (board) {
                    posting.listed(pieces[i]);
                }
            } else {
                copy(wanted.get(i), pieces[i].getBytes(StandardCharsets.ISO_8859_1));
            }
        }
    }

    private void copy(Wanted piece, byte[] bytes) throws IOException {
        Posting posting = piece.posting();
        // At its place, not appended: a full disk may have taken half of it before.
        try (var log = new RandomAccessFile(posting.order.log().toFile(), "rw")) {
            log.seek(piece.offset());
            log.write(bytes);
        }
        synchronized (board) {
            posting.copiedMore(bytes.length, Board.now());
            behind |= bytes.length > 0 && posting.lacksOfLog() > 0;
        }
    }
}
