package dev.windlass.engine.attempts;

import dev.windlass.components.Computation;
import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.jobs.LocalJob;
import dev.windlass.engine.logs.LogJudge;
import dev.windlass.engine.software.InstalledSoftware;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.component.Port;
import dev.windlass.model.component.Recipe;
import dev.windlass.model.component.Software;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.TaskFailedException;
import dev.windlass.model.validation.ResolvedNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** One try at a task, from an empty folder to stored outputs. It is carried out by one thread and cancelled by any. */
public final class Attempt {
    private static final System.Logger LOG = System.getLogger(Attempt.class.getName());

    private final Assignment assignment;
    private final ResolvedNode node;
    private final Recipe recipe;
    private final Path folder;
    private final LocalJob job;
    private final ArtifactStore store;
    private final Templates templates;
    private final Optional<Software> software;
    private final Optional<Computation> computation;
    private boolean cancelled;
    private @Nullable Thread worker;

    Attempt(
            Assignment assignment,
            ArtifactStore store,
            Templates templates,
            Optional<Software> software,
            Optional<Computation> computation) {
        this.assignment = assignment;
        this.store = store;
        this.templates = templates;
        this.software = software;
        this.computation = computation;
        node = assignment.node();
        recipe = node.component().recipe();
        folder = assignment.files().folder();
        job = new LocalJob(assignment.files(), assignment.plan().record().token() + "-" + folder.getFileName());
    }

    private interface Work {
        Ending run() throws IOException, InterruptedException;
    }

    /** Carries it out from the start. */
    public Ending run() {
        return guarded(() -> {
            prepare();
            if (!recipe.commands().isEmpty()) {
                job.start(recipe.commands(), assignment.plan().environment(), variables());
            }
            return finish();
        });
    }

    /** Goes on from wherever an earlier engine left it. */
    public Ending resume() {
        return guarded(() -> job.reattach() ? finish() : new Ending.NeverStarted());
    }

    /** Makes {@link #run} or {@link #resume} end all of the attempt's processes and return. */
    public synchronized void cancel() {
        cancelled = true;
        if (worker != null) {
            worker.interrupt();
        }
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
            // The claim keeps a script from starting that has been launched but has not run yet.
            job.reattach();
            job.kill();
        } catch (IOException | InterruptedException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not end the processes of " + folder, e);
        }
    }

    private Ending failed(Throwable trouble) {
        Failure.Reason reason = switch (trouble) {
            case TaskFailedException failed -> failed.reason();
            case BadInputException _ -> Failure.Reason.SOLVER_ERROR;
            default -> {
                LOG.log(System.Logger.Level.WARNING, "The attempt in " + folder + " failed", trouble);
                yield Failure.Reason.ENGINE_ERROR;
            }
        };
        return new Ending.Finished(Outcome.failed(new Failure(reason, Wording.cause(trouble), folder.toString())));
    }

    private void prepare() throws IOException {
        PathUtils.createParentDirectories(assignment.files().log());
        Files.createDirectory(folder);
        Files.createDirectory(folder.resolve("out"));
        for (var input : assignment.inputs().entrySet()) {
            Path target = folder.resolve(input.getKey());
            PathUtils.createParentDirectories(target);
            store.restore(input.getValue(), target);
        }
        templates.render(node, folder);
    }

    private Map<String, String> variables() throws IOException {
        var variables = new LinkedHashMap<String, String>();
        if (recipe.exportsParameters()) {
            assignment.plan().workflow().parameters().forEach((name, value) -> variables.put(name, value.plain()));
        }
        if (software.isPresent()) {
            variables.putAll(
                    InstalledSoftware.find(software.get(), assignment.plan().environment())
                            .variables());
        }
        variables.put("WINDLASS_CORES", Integer.toString(node.cores()));
        return variables;
    }

    private Ending finish() throws IOException, InterruptedException {
        var remarks = new Computation.Remarks("", "");
        if (!recipe.commands().isEmpty()) {
            Optional<Integer> exitStatus = job.await();
            if (exitStatus.isEmpty()) {
                job.kill();
                throw new TaskFailedException(
                        Failure.Reason.LOST,
                        "Its process vanished without leaving an exit status: it was killed, the disk is full, or the machine restarted.");
            }
            remarks = new Computation.Remarks(
                    LogJudge.judge(recipe.verdict(), assignment.files().log(), exitStatus.get()), "");
        }
        if (!recipe.compute().isEmpty()) {
            remarks = computation
                    .orElseThrow(() -> new BadInputException("This engine has no step \"" + recipe.compute() + "\"."))
                    .compute(folder, node.values());
        }
        return new Ending.Finished(Outcome.completed(remarks.summary(), remarks.warning(), collect()));
    }

    private Map<String, Artifact> collect() throws IOException {
        List<String> missing = node.outputs().stream()
                .map(Port::path)
                .filter(path -> !Files.exists(folder.resolve(path)))
                .toList();
        if (!missing.isEmpty()) {
            throw new TaskFailedException(
                    Failure.Reason.MISSING_OUTPUT, "It ended without writing " + Wording.list(missing) + ".");
        }
        var outputs = new HashMap<String, Artifact>();
        for (Port port : node.outputs()) {
            outputs.put(port.name(), store.capture(folder.resolve(port.path())));
        }
        return outputs;
    }
}
