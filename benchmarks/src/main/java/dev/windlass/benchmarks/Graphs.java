package dev.windlass.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Graphs of tiny tasks, beside those peers that are on the PATH, all on two cores and with nothing cached. */
final class Graphs {
    private static final List<String> PEERS = List.of("make", "makeflow", "snakemake");

    private Graphs() {}

    static void measure(Bench bench) throws Exception {
        System.out.println("\n| Median seconds | Windlass | " + String.join(" | ", PEERS) + " |\n| --- "
                + "| --- ".repeat(PEERS.size() + 1) + "|");
        for (Graph graph : List.of(
                new Graph("One task", 1, true),
                new Graph("Chain of 200", 200, true),
                new Graph("Fan of 100", 100, false),
                new Graph("Fan of 1,000", 1000, false))) {
            int runs = graph.tasks() == 1 ? 5 : graph.tasks() < 1000 ? 3 : 1;
            var row = new StringBuilder("| " + graph.name());
            for (String tool :
                    Stream.concat(Stream.of("windlass"), PEERS.stream()).toList()) {
                row.append(
                        tool.equals("windlass") || Bench.isInstalled(tool)
                                ? String.format(
                                        Locale.ROOT,
                                        " | %.2f",
                                        Bench.sample(runs, () -> graph.time(bench, tool, command(bench, tool)))[
                                                runs / 2])
                                : " | not installed");
            }
            System.out.println(row + " |");
        }
    }

    private static List<String> command(Bench bench, String tool) {
        return switch (tool) {
            case "windlass" -> bench.windlass("run", "flow.json", "--out", ".");
            case "make" -> List.of("make", "-j2", "-f", "flow");
            // A catalog server on a closed local port keeps it off the network.
            case "makeflow" -> List.of("makeflow", "-j2", "-C", "127.0.0.1:9", "flow");
            default -> List.of("snakemake", "-c2", "-s", "flow");
        };
    }
}
