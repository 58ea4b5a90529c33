package dev.windlass.engine.scheduling;

import static java.util.Objects.requireNonNull;

import dev.windlass.engine.attempts.Ending;
import dev.windlass.engine.cache.Cache;
import dev.windlass.engine.cache.Work;
import dev.windlass.engine.dispatch.Progress;
import dev.windlass.engine.journal.JournalWriter;
import dev.windlass.engine.planning.Plan;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.TaskState;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.workflow.PortRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The state of a run that has not ended. Each change goes to the journal; none starts or ends a process here. */
final class ActiveRun {
    private final long id;
    private final Plan plan;
    private final JournalWriter journal;
    private final Cache cache;
    private final Set<PortRef> intermediates;
    private final List<TaskStatus> tasks;
    private final Map<String, Integer> numbers = new HashMap<>();
    /** For each task, how many of its parents have not completed. */
    private final int[] unmet;
    /** The pending tasks of this machine by the cores that they need, each queue oldest first. */
    private final NavigableMap<Integer, Deque<Integer>> pending = new TreeMap<>();

    /** The tasks that are on their way to a site, and have no attempt yet. */
    private final List<Integer> toSubmit = new ArrayList<>();

    private final Retries retries = new Retries();

    private RunState state;
    private long sequence;
    private int unended;
    private int heldCores;
    private boolean anyFailed;

    ActiveRun(
            long id,
            Plan plan,
            JournalWriter journal,
            Cache cache,
            RunState state,
            long sequence,
            List<TaskStatus> tasks) {
        this.id = id;
        this.plan = plan;
        this.journal = journal;
        this.cache = cache;
        intermediates = plan.intermediates();
        this.state = state;
        this.sequence = sequence;
        this.tasks = new ArrayList<>(tasks);
        tasks.forEach(task -> numbers.put(task.node(), numbers.size()));
        unmet = tasks.stream()
                .mapToInt(task -> (int) plan.validation().graph().parents(task.node()).stream()
                        .filter(parent -> task(number(parent)).state() != TaskState.COMPLETED)
                        .count())
                .toArray();
        for (int number = 0; number < tasks.size(); number++) {
            count(number, 1);
        }
    }

    long id() {
        return id;
    }

    Plan plan() {
        return plan;
    }

    RunState state() {
        return state;
    }

    int heldCores() {
        return heldCores;
    }

    boolean anyFailed() {
        return anyFailed;
    }

    TaskStatus task(int number) {
        return tasks.get(number);
    }

    private List<Integer> inState(TaskState wanted) {
        return where(task -> task.state() == wanted);
    }

    List<Integer> where(Predicate<TaskStatus> wanted) {
        return IntStream.range(0, tasks.size())
                .filter(number -> wanted.test(task(number)))
                .boxed()
                .toList();
    }

    /** Sets off the tasks that need nothing. */
    void begin() {
        release(inState(TaskState.WAITING).stream()
                .filter(number -> unmet[number] == 0)
                .toList());
    }

    /** For an ended run that was given waiting tasks again: records that, and sets them off. */
    void reopen() {
        set(RunState.RUNNING);
        inState(TaskState.WAITING).forEach(number -> set(number, task(number)));
        begin();
    }

    /** Starts nothing more until it is resumed. Says whether that is news. */
    boolean suspend() {
        boolean running = state == RunState.RUNNING;
        if (running) {
            set(RunState.SUSPENDED);
        }
        return running;
    }

    /** Lets a new or a suspended run go on. */
    void proceed() {
        RunState before = state;
        if (before == RunState.NEW || before == RunState.SUSPENDED) {
            set(RunState.RUNNING);
        }
        if (before == RunState.NEW) {
            begin();
        }
    }

    List<Integer> takeToSubmit() {
        List<Integer> taken = List.copyOf(toSubmit);
        toSubmit.clear();
        return taken;
    }

    void progressed(int number, int attempt, Progress progress) {
        TaskStatus task = task(number);
        if (task.attempt() == attempt && task.isUnderWay()) {
            TaskStatus moved = task.moved(
                    progress.state(),
                    progress.since(),
                    progress.job(),
                    progress.note().isEmpty() ? retries.note(number) : progress.note());
            if (!moved.equals(task)) {
                set(number, moved);
            }
        }
    }

    boolean hasPending(int freeCores) {
        return state == RunState.RUNNING && pending.floorKey(freeCores) != null;
    }

    /** Marks as running the widest pending task that fits, which narrow ones would otherwise keep waiting. */
    int startNext(int freeCores) {
        var widest = requireNonNull(pending.floorEntry(freeCores));
        int number = widest.getValue().removeFirst();
        if (widest.getValue().isEmpty()) {
            pending.remove(widest.getKey());
        }
        set(number, task(number).running(now()));
        return number;
    }

    void ended(int number, Ending ending) {
        switch (ending) {
            case Ending.Finished(var outcome, var time)
            when outcome.failure().isPresent() -> fail(number, outcome, time);
            case Ending.Finished(var outcome, var time) ->
                release(complete(number, retries.noted(number, outcome), time));
            case Ending.Interrupted why
            when state != RunState.CANCELLING -> {
                if (retries.allow(number, task(number).attempt(), why)) {
                    queue(number);
                } else {
                    fail(number, Outcome.failed(why.failure()), now());
                }
            }
            case Ending.NeverStarted _ when state != RunState.CANCELLING -> queue(number);
            case Ending.Interrupted _, Ending.NeverStarted _, Ending.Cancelled _ -> end(number, TaskState.CANCELLED);
        }
        settle();
    }

    /** Ends the tasks that have not started. Those that run are for the caller to cancel. */
    void cancel() {
        if (state.canCancel()) {
            set(RunState.CANCELLING);
            pending.clear();
            takeToSubmit().forEach(number -> end(number, TaskState.CANCELLED));
            where(task -> !task.state().hasEnded() && !task.isUnderWay())
                    .forEach(number -> end(number, TaskState.CANCELLED));
            settle();
        }
    }

    /** What a task's folder starts with, by relative path. */
    Map<String, Artifact> inputs(ResolvedNode node) {
        return plan.inputs(node, parent -> task(number(parent)).outcome());
    }

    private void release(List<Integer> ready) {
        var queue = new ArrayDeque<>(ready);
        while (!queue.isEmpty()) {
            int number = queue.removeFirst();
            withoutRunning(number)
                    .ifPresentOrElse(outcome -> queue.addAll(complete(number, outcome, now())), () -> queue(number));
        }
        settle();
    }

    private void queue(int number) {
        TaskStatus task = task(number);
        if (task.where().isLocal()) {
            set(number, task.pending(now()));
        } else {
            set(number, task.submitting(now(), retries.note(number)));
            toSubmit.add(number);
        }
    }

    /** Records what goes into a task whose inputs exist, and gives its outcome if that is known already. */
    private Optional<Outcome> withoutRunning(int number) {
        ResolvedNode node = plan.node(task(number).node());
        boolean instant = node.component().recipe().isInstant();
        Work work = Work.of(plan, node, inputs(node));
        journal.addWork(
                id, number, node.isCacheable() && !instant ? Optional.of(work.key()) : Optional.empty(), work.json());
        return instant
                ? Optional.of(plan.passed(node))
                : cache.take(plan, node, work, id, number, task(number).attempt());
    }

    /** Gives the tasks that this one was the last to hold up. */
    private List<Integer> complete(int number, Outcome outcome, long time) {
        set(number, task(number).end(TaskState.COMPLETED, time, outcome));
        var ready = new ArrayList<Integer>();
        for (int child : children(number)) {
            if (--unmet[child] == 0 && task(child).state() == TaskState.WAITING) {
                ready.add(child);
            }
        }
        return ready;
    }

    private void fail(int number, Outcome outcome, long time) {
        set(number, task(number).end(TaskState.FAILED, time, outcome));
        var downstream = new ArrayDeque<>(children(number));
        while (!downstream.isEmpty()) {
            int next = downstream.removeFirst();
            if (task(next).state() == TaskState.WAITING) {
                end(next, TaskState.SKIPPED);
                downstream.addAll(children(next));
            }
        }
    }

    private void settle() {
        if (unended == 0 && !state.hasEnded()) {
            set(state == RunState.CANCELLING ? RunState.CANCELLED : anyFailed ? RunState.FAILED : RunState.COMPLETED);
        }
    }

    private void end(int number, TaskState end) {
        set(number, task(number).end(end, now(), Outcome.NONE));
    }

    private void set(int number, TaskStatus status) {
        count(number, -1);
        tasks.set(number, status);
        count(number, 1);
        journal.append(id, ++sequence, now(), number, status, intermediates);
    }

    /** Adds a task's status to the running totals, or with −1 takes it out. */
    private void count(int number, int sign) {
        TaskStatus task = task(number);
        unended += task.state().hasEnded() ? 0 : sign;
        heldCores += task.state() == TaskState.RUNNING && task.where().isLocal() ? sign * task.cores() : 0;
        anyFailed |= task.state() == TaskState.FAILED;
        if (sign > 0 && task.state() == TaskState.PENDING && task.where().isLocal()) {
            pending.computeIfAbsent(task.cores(), _ -> new ArrayDeque<>()).addLast(number);
        }
    }

    private void set(RunState next) {
        state = next;
        journal.append(id, ++sequence, now(), next);
    }

    private List<Integer> children(int number) {
        return plan.validation().graph().children(task(number).node()).stream()
                .map(this::number)
                .toList();
    }

    private int number(String node) {
        return requireNonNull(numbers.get(node));
    }

    private static long now() {
        return System.currentTimeMillis();
    }
}
