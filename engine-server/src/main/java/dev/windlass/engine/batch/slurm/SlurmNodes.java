package dev.windlass.engine.batch.slurm;

import static java.util.Objects.requireNonNullElse;

import dev.windlass.engine.batch.Capacity;
import dev.windlass.model.site.SiteLoad;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what sinfo and squeue say of the whole cluster. */
final class SlurmNodes {
    /** A line for each node in each partition. */
    static final String QUERY = "sinfo --noheader --all --Node --Format='NodeList:|,Partition:|,StateLong:|,"
            + "CPUsState:|,Memory:|,Time:|,DefaultTime:|,Size:|,Gres:|,GresUsed:|'";

    static final String QUEUE = "squeue --noheader --all --format='job|%i|%u|%P|%T|%C|%M|%R|%j' | sed -n 1,5000p";

    private static final Pattern GPUS = Pattern.compile("(?:^|,)(?:gres[:/])?gpu(?::[^:,(]*)?[:=](\\d+)(?=[,(]|$)");
    private static final Pattern TIME = Pattern.compile("(?:(\\d+)-)?(?:(\\d+):)?(\\d+):\\d+");

    private SlurmNodes() {}

    private record Row(SiteLoad.Machine node, String partition, long mostMinutes, long usualMinutes, int mostNodes) {}

    private static List<Row> rows(String sinfo) {
        return sinfo.lines()
                .map(line -> Stream.of(line.split("\\|", -1)).map(String::strip).toList())
                .filter(cells -> cells.size() > 10 && cells.get(3).matches("\\d+/\\d+/\\d+/\\d+"))
                .map(cells -> new Row(
                        new SiteLoad.Machine(
                                cells.get(0),
                                List.of(),
                                cells.get(2),
                                (int) number(cells.get(3).replaceAll(".*/", "")),
                                (int) number(cells.get(3)),
                                gpus(cells.get(8)),
                                gpus(cells.get(9)),
                                number(cells.get(4))),
                        cells.get(1),
                        minutes(cells.get(5)),
                        minutes(cells.get(6)),
                        (int) number(cells.get(7).replaceAll(".*-", ""))))
                .toList();
    }

    /** The digits that a text starts with; 0 for "infinite" and the like. */
    private static long number(String text) {
        return Long.parseLong("0" + text.replaceAll("\\D.*", ""));
    }

    private static int gpus(String gres) {
        return GPUS.matcher(gres)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .sum();
    }

    private static long minutes(String time) {
        Matcher parts = TIME.matcher(time);
        return parts.matches()
                ? number(requireNonNullElse(parts.group(1), "")) * 1440
                        + number(requireNonNullElse(parts.group(2), "")) * 60
                        + number(parts.group(3))
                : 0;
    }

    private static <K> Map<K, List<Row>> by(List<Row> rows, Function<Row, K> key) {
        return rows.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    static Capacity capacity(String sinfo) {
        return new Capacity(
                true,
                by(rows(sinfo), Row::partition).values().stream()
                        .map(rows -> new Capacity.Partition(
                                rows.getFirst().partition().replace("*", ""),
                                rows.getFirst().partition().endsWith("*"),
                                rows.getFirst().mostMinutes(),
                                rows.getFirst().usualMinutes(),
                                rows.getFirst().mostNodes(),
                                kinds(rows)))
                        .toList());
    }

    private static List<Capacity.Kind> kinds(List<Row> rows) {
        return by(rows, row -> new Capacity.Kind(0, row.node.cpus(), row.node.megabytes(), row.node.gpus()))
                .entrySet()
                .stream()
                .map(alike -> new Capacity.Kind(
                        alike.getValue().size(),
                        alike.getKey().cores(),
                        alike.getKey().megabytes(),
                        alike.getKey().gpus()))
                .toList();
    }

    static SiteLoad load(String sinfo, String squeue) {
        return new SiteLoad(
                by(rows(sinfo), row -> row.node().name()).values().stream()
                        .map(rows -> {
                            SiteLoad.Machine node = rows.getFirst().node();
                            return new SiteLoad.Machine(
                                    node.name(),
                                    rows.stream()
                                            .map(row -> row.partition().replace("*", ""))
                                            .toList(),
                                    node.state(),
                                    node.cpus(),
                                    node.busyCpus(),
                                    node.gpus(),
                                    node.busyGpus(),
                                    node.megabytes());
                        })
                        .toList(),
                squeue.lines()
                        .map(line -> line.split("\\|", 9))
                        .filter(cells -> cells.length == 9 && cells[0].equals("job"))
                        .map(cells -> new SiteLoad.Queued(
                                cells[1],
                                cells[2],
                                cells[8],
                                cells[3],
                                cells[4].toLowerCase(Locale.ROOT),
                                (int) number(cells[5]),
                                cells[6],
                                cells[7]))
                        .toList());
    }
}
