package dev.windlass.engine.dispatch;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's queue and state folders at one moment. */
final class Sight {
    private static final Pattern CLAIM = Pattern.compile("(\\S+) (\\S+) (\\d+)");
    private static final Pattern END = Pattern.compile("(\\d+) (\\d+)(.*)");

    private final Map<String, Entry> entries = new HashMap<>();

    /** Its time is by the engine's clock, and its stamp as the site gave it. */
    private record Entry(long size, String stamp, long time, String target) {}

    /** A job's hold on a task. */
    record Claim(String job, String tag, boolean first, long time) {}

    /** The queue comes first: a task leaves it only after it has been claimed, so it cannot be missed in both. */
    static String query(String run) {
        return "for d in runs/" + run + "/{queue,state}; do [[ ! -d $d ]] || find $d -ignore_readdir_race ! -type d"
                + " -printf '%s %T@ %p %l\\n' || exit; done\n";
    }

    static final String CLOCK = "echo \"now ${EPOCHREALTIME:-$(date +%s.%N)}\"\n";

    /** By run, from the output of {@link #CLOCK} and queries. */
    static Map<String, Sight> parse(String output) {
        var sights = new HashMap<String, Sight>();
        long skew = 0;
        for (String line : output.lines().toList()) {
            String[] cells = line.split(" ", 4);
            if (cells[0].equals("now")) {
                skew = System.currentTimeMillis() - millis(cells[1]);
            } else if (cells.length == 4 && cells[2].startsWith("runs/")) {
                String[] path = cells[2].split("/", 3);
                sights.computeIfAbsent(path[1], _ -> new Sight())
                        .entries
                        .put(path[2], new Entry(Long.parseLong(cells[0]), cells[1], millis(cells[1]) + skew, cells[3]));
            }
        }
        return sights;
    }

    private static long millis(String seconds) {
        return (long) (Double.parseDouble(seconds.replace(',', '.')) * 1000);
    }

    private Optional<Entry> state(String name) {
        return Optional.ofNullable(entries.get("state/" + name));
    }

    boolean isQueued(Order order) {
        return entries.containsKey("queue/" + order.pool().name() + "/" + order.task());
    }

    boolean isBarred() {
        return state("barred").isPresent();
    }

    boolean isMarked() {
        return state("suspended").isPresent();
    }

    Optional<Claim> claim(String task) {
        return link(
                task + ".claim",
                CLAIM,
                (parts, time) ->
                        new Claim(parts.group(1), parts.group(2), parts.group(3).equals("0"), time));
    }

    Optional<Report.End> end(String task) {
        return link(
                task + ".end",
                END,
                (parts, time) -> new Report.End(
                        Integer.parseInt(parts.group(1)),
                        Long.parseLong(parts.group(2)),
                        Stream.of(parts.group(3).split(" "))
                                .filter(mark -> !mark.isEmpty())
                                .collect(Collectors.toSet()),
                        time));
    }

    private <T> Optional<T> link(String name, Pattern form, BiFunction<Matcher, Long, T> reader) {
        return state(name)
                .flatMap(entry -> Optional.of(form.matcher(entry.target()))
                        .filter(Matcher::matches)
                        // A file server's clock may be ahead.
                        .map(parts -> reader.apply(parts, Math.min(entry.time(), System.currentTimeMillis()))));
    }

    long logSize(String task) {
        return state(task + ".log").map(Entry::size).orElse(0L);
    }

    /** Changes for as long as the job lives. */
    String beat(String job) {
        return state(job + ".beat").map(Entry::stamp).orElse("");
    }
}
