package dev.windlass.engine.attempts;

import static java.util.Objects.requireNonNull;

import dev.windlass.components.Computation;
import dev.windlass.engine.logs.LogJudge;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.component.Port;
import dev.windlass.model.component.Recipe;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.TaskFailedException;
import dev.windlass.model.validation.ResolvedNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One try at a task, from an empty folder to stored outputs. It is carried out by one thread and cancelled by any. */
public final class Attempt {
    private static final System.Logger LOG = System.getLogger(Attempt.class.getName());

    private final Assignment assignment;
    private final ResolvedNode node;
    private final Venue venue;
    private final Attempts.Means means;
    private boolean cancelled;
    private @Nullable Thread worker;

    Attempt(Assignment assignment, Venue venue, Attempts.Means means) {
        this.assignment = assignment;
        this.venue = venue;
        this.means = means;
        node = assignment.node();
    }

    private interface Work {
        Ending run() throws IOException, InterruptedException;
    }

    /** Carries it out from the start. */
    public Ending run() {
        return guarded(() -> {
            venue.start();
            return finish();
        });
    }

    /** Goes on from wherever an earlier engine left it. */
    public Ending resume() {
        return guarded(() -> venue.reattach() ? finish() : new Ending.NeverStarted());
    }

    /** Makes {@link #run} or {@link #resume} end all of the attempt's processes and return. */
    public synchronized void cancel() {
        if (worker != null && !cancelled) {
            worker.interrupt();
        }
        cancelled = true;
    }

    /** Stops its processes where they are, or lets them go on. It may be called before they have started. */
    public void suspend(boolean suspended) {
        venue.suspend(suspended);
    }

    /** Not before its end is in the journal: these files are the only proof that it has run. */
    public void discard(boolean keepFolder) {
        venue.discard(keepFolder);
    }

    /** Says which thread to interrupt, and whether the attempt has been cancelled. */
    private synchronized boolean carriedOutBy(@Nullable Thread thread) {
        worker = thread;
        return cancelled;
    }

    private Ending guarded(Work work) {
        Ending ending = new Ending.Cancelled();
        Optional<Throwable> trouble = Optional.empty();
        try {
            if (!carriedOutBy(Thread.currentThread())) {
                ending = work.run();
            }
        } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError e) {
            trouble = Optional.of(e);
        }
        if (carriedOutBy(null)) {
            stop();
            return new Ending.Cancelled();
        }
        return trouble.map(this::failed).orElse(ending);
    }

    private void stop() {
        Thread.interrupted();
        try {
            venue.stop();
        } catch (IOException | InterruptedException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not end the processes of " + venue.folder(), e);
        }
    }

    private Ending failed(Throwable trouble) {
        Failure.Reason reason = switch (trouble) {
            case Setback setback -> setback.reason;
            case TaskFailedException failed -> failed.reason();
            case BadInputException _ -> Failure.Reason.SOLVER_ERROR;
            default -> {
                LOG.log(System.Logger.Level.WARNING, "The attempt in " + venue.folder() + " failed", trouble);
                yield Wording.cause(trouble).matches("(?s).*(No space left|quota exceeded).*")
                        ? Failure.Reason.DISK_FULL
                        : Failure.Reason.ENGINE_ERROR;
            }
        };
        var failure = new Failure(reason, Wording.cause(trouble), venue.folder());
        LOG.log(
                System.Logger.Level.INFO,
                () -> failure.folder() + ": " + reason.label() + ": "
                        + failure.message().lines().findFirst().orElse(""));
        return trouble instanceof Setback setback
                ? new Ending.Interrupted(failure, setback.saved)
                : new Ending.Finished(Outcome.failed(failure), venue.ended());
    }

    private Ending finish() throws IOException, InterruptedException {
        Recipe recipe = node.component().recipe();
        List<String> paths = node.outputs().stream().map(Port::path).toList();
        String summary = "";
        if (!recipe.commands().isEmpty()) {
            int exitStatus = venue.await();
            summary = LogJudge.judge(recipe.verdict(), assignment.files().log(), exitStatus);
        }
        if (recipe.compute().isEmpty()) {
            return completed(new Computation.Remarks(summary, ""), venue.collect(paths));
        }
        Path folder = venue.bringHere(recipe.computeReads());
        Computation.Remarks remarks = Optional.ofNullable(means.computations().get(recipe.compute()))
                .orElseThrow(() -> new BadInputException("This engine has no step \"" + recipe.compute() + "\"."))
                .compute(folder, node.values());
        return completed(remarks, LocalVenue.capture(means.store(), folder, paths));
    }

    private Ending completed(Computation.Remarks remarks, Map<String, Artifact> byPath) {
        List<String> missing = node.outputs().stream()
                .map(Port::path)
                .filter(path -> !byPath.containsKey(path))
                .toList();
        if (!missing.isEmpty()) {
            throw new TaskFailedException(
                    Failure.Reason.MISSING_OUTPUT, "It ended without writing " + Wording.list(missing) + ".");
        }
        var outputs = new HashMap<String, Artifact>();
        node.outputs().forEach(port -> outputs.put(port.name(), requireNonNull(byPath.get(port.path()))));
        return new Ending.Finished(Outcome.completed(remarks.summary(), remarks.warning(), outputs), venue.ended());
    }
}
