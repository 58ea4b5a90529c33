package dev.windlass.engine.attempts;

import dev.windlass.engine.jobs.JobFiles;
import dev.windlass.model.Wording;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Json;
import dev.windlass.model.value.Source;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Where runs keep their files: logs for good, attempts' folders until they are no longer needed. */
public final class Workspace {
    private static final System.Logger LOG = System.getLogger(Workspace.class.getName());

    private static final String SCRATCH = "scratch-";

    private final Path work;
    private final Path logs;
    /** One thread, so that a run's folder goes after its attempts' folders. */
    private final Executor cleaner =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

    public Workspace(Path work, Path logs) throws IOException {
        this.work = Files.createDirectories(work);
        this.logs = Files.createDirectories(logs);
    }

    public Path log(long run, int task, int attempt) {
        return logs.resolve(Long.toString(run), task + "-" + attempt + ".log");
    }

    public JobFiles files(long run, String token, int task, int attempt) {
        return new JobFiles(work.resolve(token, task + "-" + attempt), log(run, task, attempt));
    }

    /** Makes a run's folder. The environment may hold secrets, so it stays there, out of the journal, until the run ends. */
    public void open(String token, Map<String, String> environment) throws IOException {
        var entries = new EntriesBuilder();
        environment.forEach(entries::put);
        Files.createDirectories(work.resolve(token));
        Files.writeString(environmentFile(token), Json.line(entries.build()));
    }

    /** Opens a run's folder again, and gives its environment. */
    public Map<String, String> reopen(String token) throws IOException {
        var environment = new HashMap<String, String>();
        if (Json.read(Files.readAllBytes(environmentFile(token)), new Source()) instanceof Value.Entries(var entries)) {
            entries.forEach((name, value) -> environment.put(name, value.plain()));
        }
        return environment;
    }

    /** Removes what an ended run no longer needs. */
    public void close(String token, boolean keepFailedAttempts) {
        discard(List.of(keepFailedAttempts ? environmentFile(token) : work.resolve(token)));
    }

    /** Removes what a crash left: scratch folders, and the environments of all runs but those with these tokens. */
    public void sweep(Set<String> unfinished) throws IOException {
        try (Stream<Path> folders = Files.list(work)) {
            discard(folders.map(folder -> String.valueOf(folder.getFileName()))
                    .filter(name -> !unfinished.contains(name))
                    .map(name -> name.startsWith(SCRATCH) ? work.resolve(name) : environmentFile(name))
                    .toList());
        }
    }

    /** Gives a task the log of the one whose outputs it takes over, so that it outlasts that one's run. */
    public void shareLog(Path earlier, Path log) {
        try {
            if (Files.exists(earlier)) {
                PathUtils.createParentDirectories(log);
                Files.deleteIfExists(log);
                Files.createLink(log, earlier);
            }
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not share a log: " + Wording.cause(e));
        }
    }

    /** Removes the folders of some ended runs and the logs of some, and gives the bytes that this freed. */
    public long remove(List<String> tokens, List<Long> runs) {
        Stream<Path> paths = Stream.concat(
                tokens.stream().map(work::resolve), runs.stream().map(run -> logs.resolve(run.toString())));
        return CompletableFuture.supplyAsync(
                        () -> paths.mapToLong(Workspace::delete).sum(), cleaner)
                .join();
    }

    public Path scratchFolder() throws IOException {
        return Files.createTempDirectory(work, SCRATCH);
    }

    /** Removes files and folders soon, without following links. */
    public void discard(List<Path> paths) {
        cleaner.execute(() -> paths.forEach(Workspace::delete));
    }

    /** Returns when all that was discarded is gone. */
    public void awaitCleaning() {
        CompletableFuture.runAsync(() -> {}, cleaner).join();
    }

    /**
     * Gives the bytes freed. Not by Commons IO, whose way of overriding permissions opens each file, and so hangs on a
     * named pipe.
     */
    private static long delete(Path path) {
        try {
            var attributes = Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            long freed = attributes.size();
            if (attributes.isDirectory()) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
                try (Stream<Path> inside = Files.list(path)) {
                    freed = inside.toList().stream()
                            .mapToLong(Workspace::delete)
                            .sum();
                }
            }
            Files.delete(path);
            return freed;
        } catch (NoSuchFileException gone) {
            return 0;
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not remove " + Wording.cause(e));
            return 0;
        }
    }

    private Path environmentFile(String token) {
        return work.resolve(token, "environment.json");
    }
}
