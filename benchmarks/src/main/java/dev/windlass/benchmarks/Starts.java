package dev.windlass.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Short commands, and the memory of an engine with nothing to do. */
final class Starts {
    private Starts() {}

    static void measure(Bench bench) throws Exception {
        Files.writeString(bench.folder.resolve("one.json"), """
                {"nodes": [{"id": "a", "component": "shell", "outputs": ["o"], "parameters": {"script": "echo > out/o"}}], "results": {"o": "a.o"}}
                """);
        Bench.heading();
        List<String> direct =
                List.of(bench.checkout.resolve(".build/current/bin/windlass").toString(), "--version");
        Bench.report(
                "What `./windlass` adds to a command",
                21,
                () -> bench.time("--version") - bench.time(bench.folder, direct));
        Bench.report("`validate` of the cavity", 11, () -> bench.time("validate", bench.cavity()));
        Bench.report("One-task `run`, engine running", 21, () -> bench.time("run", "one.json", "--out", "out"));
        Bench.report("One-task `run`, engine stopped", 7, () -> {
            bench.time("engine", "stop");
            return bench.time("run", "one.json", "--out", "out");
        });
        Bench.report(
                "`run` of the cavity, engine running",
                7,
                () -> bench.time("run", bench.cavity(), "--no-cache", "--out", "out"));
        Bench.report("`run` of the cavity, all cached", 7, () -> bench.time("run", bench.cavity(), "--out", "out"));

        bench.time("engine", "status");
        Path status = Path.of("/proc", bench.output().replaceAll("(?s).*pid (\\d+).*", "$1"), "status");
        Thread.sleep(Duration.ofSeconds(20));
        long kibibytes = Long.parseLong(Files.readString(status).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1"));
        System.out.printf(
                "| Idle engine's resident memory, 20 s after those runs | %d MB | | 1 |%n",
                kibibytes * 1024 / 1_000_000);
    }
}
