package dev.windlass.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Graphs of tiny tasks, beside those peers that are on the PATH, all on two cores and with nothing cached. */
final class Graphs {
    private static final List<String> PEERS = List.of("make", "makeflow", "snakemake");

    private Graphs() {}

    /** Task i copies the file before it, which in a fan is always the first, and adds its number. */
    private record Graph(String name, int tasks, boolean chain, int runs) {
        int parent(int task) {
            return chain ? task - 1 : 0;
        }

        String each(String separator, IntFunction<String> text) {
            return IntStream.rangeClosed(1, tasks).mapToObj(text).collect(Collectors.joining(separator));
        }
    }

    static void measure(Bench bench) throws Exception {
        System.out.println("\n| Median seconds | Windlass | " + String.join(" | ", PEERS) + " |\n| --- "
                + "| --- ".repeat(PEERS.size() + 1) + "|");
        for (Graph graph : List.of(
                new Graph("One task", 1, true, 5),
                new Graph("Chain of 200", 200, true, 3),
                new Graph("Fan of 100", 100, false, 3),
                new Graph("Fan of 1,000", 1000, false, 1))) {
            var row = new StringBuilder("| " + graph.name());
            for (String tool :
                    Stream.concat(Stream.of("windlass"), PEERS.stream()).toList()) {
                boolean there = tool.equals("windlass")
                        || Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                                .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
                row.append(
                        there
                                ? String.format(
                                        Locale.ROOT,
                                        " | %.2f",
                                        Bench.sample(graph.runs(), () -> once(bench, graph, tool))[graph.runs() / 2])
                                : " | not installed");
            }
            System.out.println(row + " |");
        }
    }

    private static double once(Bench bench, Graph graph, String tool) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(bench.folder, tool);
        Files.writeString(folder.resolve("f0"), folder + "\n");
        String last = "f" + graph.tasks();
        String rules =
                graph.each("", i -> "f%d: f%d\n\tcp f%2$d f%1$d; echo %1$d >> f%1$d\n".formatted(i, graph.parent(i)));
        Files.writeString(
                folder.resolve(tool.equals("windlass") ? "flow.json" : "flow"),
                switch (tool) {
                    case "windlass" ->
                        """
                    {"nodes": [{"id": "n0", "component": "file", "parameters": {"path": "f0"}}, %s], "links": [%s], "results": {"%s": "n%d.file"}}
                    """.formatted(
                                        graph.each(",", i -> """
                            {"id": "n%d", "component": "shell", "inputs": ["in"], "outputs": ["file"], "parameters": {"script": "cp in/in out/file; echo %1$d >> out/file"}}
                            """.formatted(i)),
                                        graph.each(
                                                ",",
                                                i -> "{\"from\": \"n%d.file\", \"to\": \"n%d.in\"}"
                                                        .formatted(graph.parent(i), i)),
                                        last,
                                        graph.tasks());
                    case "make" -> "all: " + graph.each(" ", i -> "f" + i) + "\n" + rules;
                    case "makeflow" -> rules;
                    default -> """
                    rule all:
                        input: [f"f{i}" for i in range(1, %d + 1)]
                    rule step:
                        input: lambda wildcards: f"f{%s}"
                        output: "f{i,[1-9][0-9]*}"
                        shell: "cp {input} {output}; echo {wildcards.i} >> {output}"
                    """.formatted(graph.tasks(), graph.chain() ? "int(wildcards.i) - 1" : "0");
                });
        double seconds = bench.time(
                folder,
                switch (tool) {
                    case "windlass" -> bench.windlass("run", "flow.json", "--out", ".");
                    case "make" -> List.of("make", "-j2", "-f", "flow");
                    // A catalog server on a closed local port keeps it off the network.
                    case "makeflow" -> List.of("makeflow", "-j2", "-C", "127.0.0.1:9", "flow");
                    default -> List.of("snakemake", "-c2", "-s", "flow");
                });
        if (Files.readAllLines(folder.resolve(last)).size() != (graph.chain() ? graph.tasks() + 1 : 2)) {
            throw new IOException(tool + " gave a wrong result");
        }
        return seconds;
    }
}
