package dev.windlass.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Task i copies the file before it, which in a fan is always the first, and adds its number. */
record Graph(String name, int tasks, boolean chain) {

    private int parent(int task) {
        return chain ? task - 1 : 0;
    }

    private String each(String separator, IntFunction<String> text) {
        return IntStream.rangeClosed(1, tasks).mapToObj(text).collect(Collectors.joining(separator));
    }

    /** Writes it in a tool's language into a fresh folder, times a command there, and checks the last file. */
    double time(Bench bench, String tool, List<String> command) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(bench.folder, tool);
        Files.writeString(folder.resolve("f0"), folder + "\n");
        Files.writeString(
                folder.resolve(
                        Map.of("windlass", "flow.json", "nextflow", "flow.nf").getOrDefault(tool, "flow")),
                text(tool));
        double seconds = bench.time(folder, command);
        if (Files.readAllLines(folder.resolve("f" + tasks)).size() != (chain ? tasks + 1 : 2)) {
            throw new IOException(tool + " gave a wrong result");
        }
        return seconds;
    }

    private String text(String tool) {
        String rules = each("", i -> "f%d: f%d\n\tcp f%2$d f%1$d; echo %1$d >> f%1$d\n".formatted(i, parent(i)));
        return switch (tool) {
            case "windlass" ->
                """
                    {"nodes": [{"id": "n0", "component": "file", "parameters": {"path": "f0"}}, %s],
                     "links": [%s], "results": {"f%d": "n%3$d.file"}}
                    """.formatted(
                                each(",", i -> """
                            {"id": "n%d", "component": "shell", "inputs": ["in"], "outputs": ["file"],
                             "parameters": {"script": "cp in/in out/file; echo %1$d >> out/file"}}
                            """.formatted(i)),
                                each(",", i -> "{\"from\": \"n%d.file\", \"to\": \"n%d.in\"}".formatted(parent(i), i)),
                                tasks);
            case "make" -> "all: " + each(" ", i -> "f" + i) + "\n" + rules;
            case "makeflow" -> rules;
            case "nextflow" ->
                chain
                        ? each("\n", i -> process("p" + i)) + "workflow {\no0 = Channel.fromPath('f0')\n"
                                + each("\n", i -> "o%d = p%1$d(o%d, %1$d)".formatted(i, i - 1)) + "\n}\n"
                        : process("p") + "workflow { p(file('f0'), Channel.of(1.." + tasks + ")) }\n";
            default -> """
                    rule all:
                        input: [f"f{i}" for i in range(1, %d + 1)]
                    rule step:
                        input: lambda wildcards: f"f{%s}"
                        output: "f{i,[1-9][0-9]*}"
                        shell: "cp {input} {output}; echo {wildcards.i} >> {output}"
                    """.formatted(tasks, chain ? "int(wildcards.i) - 1" : "0");
        };
    }

    private String process(String process) {
        return """
                process %s {
                  publishDir '.', pattern: 'f%d', mode: 'copy'
                  input:
                  path x
                  val i
                  output:
                  path "f$i"
                  script:
                  "cp $x f$i; echo $i >> f$i"
                }
                """.formatted(process, tasks);
    }
}
