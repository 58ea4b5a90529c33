package dev.windlass.engine.rpc;

import com.google.protobuf.ByteString;
import dev.windlass.api.v1.LogChunk;
import dev.windlass.api.v1.Residuals;
import dev.windlass.engine.attempts.Workspace;
import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.logs.LogLines;
import dev.windlass.engine.logs.ResidualParser;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Recipe;
import dev.windlass.model.run.TaskState;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Follows a task's log, and sends it on as bytes or as residuals. */
public final class LogStreams {
    private static final Duration POLL = Duration.ofMillis(50);

    private final JournalReader journal;
    private final Workspace workspace;
    private final Catalog catalog;

    public LogStreams(JournalReader journal, Workspace workspace, Catalog catalog) {
        this.journal = journal;
        this.workspace = workspace;
        this.catalog = catalog;
    }

    /** Sends the next piece of one attempt's log, and says whether there was one. */
    private interface Pump {
        boolean next() throws IOException;
    }

    void bytes(long run, String node, long offset, boolean follow, Consumer<LogChunk> send)
            throws IOException, InterruptedException {
        pump(run, node, follow, log -> new Pump() {
            private final ByteBuffer block = ByteBuffer.allocate(256 << 10);
            private long position =
                    offset >= 0 ? offset : Math.max(0, log.toFile().length() + offset);

            @Override
            public boolean next() throws IOException {
                try (var channel = FileChannel.open(log)) {
                    if (channel.read(block.clear(), position) <= 0) {
                        return false;
                    }
                }
                send.accept(LogChunk.newBuilder()
                        .setOffset(position)
                        .setData(ByteString.copyFrom(block.flip()))
                        .build());
                position += block.limit();
                return true;
            }
        });
    }

    void residuals(long run, String node, Consumer<Residuals> send) throws IOException, InterruptedException {
        Optional<Recipe.Progress> progress = catalog.component(
                        journal.task(run, node).status().component())
                .flatMap(component -> component.recipe().progress());
        if (progress.isEmpty()) {
            return;
        }
        pump(run, node, true, log -> {
            var lines = new LogLines(log);
            var parser = new ResidualParser(progress.get());
            return () -> {
                var batch = Residuals.newBuilder();
                var series = new HashMap<String, Residuals.Series.Builder>();
                boolean more = lines.readBlock(line -> parser.parse(line)
                        .ifPresent(residual -> series.computeIfAbsent(
                                        residual.name(),
                                        name -> batch.addSeriesBuilder().setName(name))
                                .addSteps(residual.step())
                                .addValues(residual.value())));
                if (!series.isEmpty()) {
                    send.accept(batch.build());
                }
                return more;
            };
        });
    }

    private void pump(long run, String node, boolean follow, Function<Path, Pump> open)
            throws IOException, InterruptedException {
        Pump pump = null;
        while (true) {
            // Asked first: once a task has ended, the log read next is whole.
            JournalReader.NumberedTask task = journal.task(run, node);
            Path log = workspace.log(run, task.number(), task.status().attempt());
            // Until its next attempt starts, a resumed task's log is still that of the one before.
            boolean toCome = follow
                    && (task.status().state() == TaskState.WAITING
                            || task.status().state() == TaskState.PENDING);
            if (pump == null && !toCome && Files.exists(log)) {
                pump = open.apply(log);
            }
            if (pump == null || !pump.next()) {
                if (!follow || task.status().state().hasEnded()) {
                    return;
                }
                Thread.sleep(POLL);
            }
        }
    }
}
