package dev.windlass.engine.attempts;

import static java.util.Objects.requireNonNull;

import dev.windlass.engine.batch.Job;
import dev.windlass.engine.dispatch.Report;
import dev.windlass.engine.logs.LogLines;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.TaskFailedException;
import dev.windlass.model.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;

/** Tells what happened to a task's job from what happened in the task. */
final class JobJudge {
    private static final long LAUNCH_MILLIS = 500;

    private JobJudge() {}

    /** Gives the commands' exit status if they ended by themselves, and otherwise throws why they did not. */
    static int exitStatus(Site site, Report.Taken ran, Job.State state, Path log) throws IOException {
        String job = "Its job " + ran.job().id()
                + (ran.job().nodes().isEmpty() ? "" : " on " + ran.job().nodes());
        Set<String> marks = ran.end().map(Report.End::marks).orElse(Set.of());
        if (marks.contains("full")) {
            throw new TaskFailedException(
                    Failure.Reason.DISK_FULL,
                    "The disk of " + site.name() + " was full when it ended, so what it wrote may be cut short.");
        }
        if (marks.contains("saved")) {
            throw new Setback(Failure.Reason.TIME_LIMIT, job + " neared its time limit.", true);
        }
        if (ran.isSuspect()) {
            // Slurm itself cancels a whole array when a node refuses one job of it, as it does an id reused after a
            // crash.
            boolean atLaunch = ran.first()
                    && ran.end()
                            .filter(end -> end.time() - ran.started() < LAUNCH_MILLIS)
                            .isPresent();
            if (state == Job.State.CANCELLED && atLaunch) {
                throw new Setback(Failure.Reason.LOST, job + " was cancelled as it started.", false);
            }
            refuseIfKilled(job, state, ran.first());
        }
        if (ran.end().isEmpty()) {
            throw lost(site, job + " vanished without leaving an exit status.");
        }
        if (marks.contains("signalled")) {
            // Nobody cancelled it: a controller that has crashed has its nodes end the jobs that it is unsure of.
            throw lost(site, job + " was ended by a signal on the site.");
        }
        if (marks.contains("unstaged")) {
            throw new Setback(Failure.Reason.UPLOAD, "Its folder could not be filled: " + lastLine(log), false);
        }
        if (marks.contains("unlisted")) {
            throw new IOException("Its outputs could not be stored: " + lastLine(log));
        }
        return ran.end().get().status();
    }

    /** Not worth another attempt on a host, where what the job started may well be running still. */
    private static RuntimeException lost(Site site, String message) {
        return site.type() == Site.Type.HOST
                ? new TaskFailedException(Failure.Reason.LOST, message)
                : new Setback(Failure.Reason.LOST, message, false);
    }

    private static void refuseIfKilled(String job, Job.State state, boolean first) {
        switch (state) {
            case NODE_FAILURE ->
                throw new Setback(Failure.Reason.NODE_FAILURE, job + " lost its node, or was preempted.", false);
            case TIME_LIMIT ->
                throw first
                        ? new TaskFailedException(
                                Failure.Reason.TIME_LIMIT, job + " reached its time limit. Give it more \"time\".")
                        : new Setback(
                                Failure.Reason.TIME_LIMIT,
                                job + " ran out of time, having run other tasks first.",
                                false);
            case MEMORY ->
                throw new TaskFailedException(
                        Failure.Reason.MEMORY, job + " ran out of memory. Give it more \"memory\".");
            case CANCELLED -> throw new TaskFailedException(Failure.Reason.LOST, job + " was cancelled on the site.");
            default -> {}
        }
    }

    private static String lastLine(Path log) throws IOException {
        var last = new AtomicReference<>("");
        new LogLines(log).readToEnd(last::set);
        return requireNonNull(last.get());
    }
}
