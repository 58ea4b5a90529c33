package dev.windlass.engine.dispatch;

import dev.windlass.engine.batch.Job;
import dev.windlass.engine.transport.Patience;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.TaskState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The jobs that serve one run, as the last poll and the submissions since then have it. Guarded by the board's lock. */
final class Crew {
    private Map<Key, Job> listed = Map.of();
    private long polled = -1;

    /** By tag, how many jobs were submitted that no poll has covered. */
    private final Map<String, Integer> unseen = new HashMap<>();

    /** The submissions of this engine of which it has cancelled no job, so that a cancelled one is somebody's wish. */
    private final Set<String> untouched = new HashSet<>();

    private final Set<Key> accountedFor = new HashSet<>();
    private final Map<String, Setback> setbacks = new HashMap<>();
    private final Map<String, Progress> outlooks = new HashMap<>();

    private final Map<Key, Beat> beats = new HashMap<>();
    private final long silence;

    record Key(String tag, String id) {}

    /** A running job's last sign of life, since when it has been the last, and whether that is too long. */
    private record Beat(String stamp, long since, boolean silent) {}

    /** Why a pool has no more jobs. {@code failures} counts towards giving up. */
    private record Setback(int failures, long notBefore, Report.Refused cause) {}

    /** How many more jobs a pool should have. */
    record Shortfall(Pool pool, int jobs) {}

    /** {@code silence} is for how long a running job may show no sign of life, and still be counted on. */
    Crew(long silence) {
        this.silence = silence;
    }

    /** A controller that has crashed may list a job as running that never started, or has long ended. */
    void see(Sight sight, long now) {
        listed.forEach((key, job) -> beats.compute(key, (_, last) -> {
            String stamp = sight.beat(key.id());
            if (job.state() != Job.State.RUNNING) {
                return null;
            }
            return last == null || !last.stamp().equals(stamp)
                    ? new Beat(stamp, now, false)
                    : new Beat(stamp, last.since(), now - last.since() > silence);
        }));
        beats.keySet().retainAll(listed.keySet());
    }

    private boolean isSilent(Key key) {
        return Optional.ofNullable(beats.get(key)).filter(Beat::silent).isPresent();
    }

    boolean wasPolledAfter(long time) {
        return polled > time;
    }

    void polled(Map<Key, Job> jobs, long began) {
        var failedTags = new HashSet<String>();
        // Once a job of a submission has had nodes, cancelling the rest may be Slurm's own doing: it ends an array
        // whose launch failed.
        jobs.forEach((key, job) -> {
            if (job.state() != Job.State.PENDING && !job.nodes().isEmpty()) {
                untouched.remove(key.tag());
            }
        });
        jobs.forEach((key, job) -> {
            if (job.state().hasEnded() && accountedFor.add(key) && polled >= 0) {
                String pool = Pool.nameIn(key.tag());
                if (job.state() == Job.State.FAILED && failedTags.add(key.tag())) {
                    failed(
                            pool,
                            1,
                            "Its job " + job.id() + " failed before it could start it. The site's work folder must be"
                                    + " there for all nodes to write to.",
                            job.script() + "." + job.id() + ".out");
                } else if (job.state() == Job.State.CANCELLED
                        && job.nodes().isEmpty()
                        && untouched.contains(key.tag())) {
                    failed(pool, Patience.TRIES, "Its job " + job.id() + " was cancelled on the site.", "");
                }
            }
        });
        listed = jobs;
        polled = began;
        unseen.clear();
        outlooks.clear();
    }

    void submitted(String tag, int count) {
        unseen.put(tag, count);
        untouched.add(tag);
        outlooks.clear();
    }

    /** Nothing more is submitted for the pool before a later poll, since even a failed submission may have run. */
    void failed(String pool, int count, String message, String output) {
        int failures = count
                + Optional.ofNullable(setbacks.get(pool)).map(Setback::failures).orElse(0);
        setbacks.put(
                pool,
                new Setback(
                        failures,
                        Board.now() + (count == 0 ? 2000 : Math.min(failures, 10) * 1000L),
                        new Report.Refused(Failure.Reason.SUBMIT, message, output)));
        outlooks.clear();
    }

    void claimed(Sight.Claim claim) {
        if (accountedFor.add(new Key(claim.tag(), claim.job()))) {
            setbacks.remove(Pool.nameIn(claim.tag()));
        }
    }

    /** The job that made a claim, which was first seen at {@code seen}. */
    Job job(Sight.Claim claim, long seen) {
        Job job = listed.get(new Key(claim.tag(), claim.job()));
        if (job != null && (polled > seen || !job.state().hasEnded())) {
            return job;
        }
        return new Job(claim.job(), "", polled > seen ? Job.State.GONE : Job.State.RUNNING, "", "");
    }

    Stream<Job> alive() {
        return listed.values().stream().filter(job -> !job.state().hasEnded());
    }

    boolean isEmpty() {
        return unseen.isEmpty() && alive().findAny().isEmpty();
    }

    /** The sum of some weight, given by tag, over the jobs that have not ended. */
    int total(ToIntFunction<String> weight) {
        return listed.entrySet().stream()
                        .filter(each -> !each.getValue().state().hasEnded())
                        .mapToInt(each -> weight.applyAsInt(each.getKey().tag()))
                        .sum()
                + unseen.entrySet().stream()
                        .mapToInt(each -> each.getValue() * weight.applyAsInt(each.getKey()))
                        .sum();
    }

    private List<Job> serving(String pool) {
        return listed.entrySet().stream()
                .filter(each -> Pool.nameIn(each.getKey().tag()).equals(pool) && !isSilent(each.getKey()))
                .map(Map.Entry::getValue)
                .filter(job -> job.state().isInService())
                .toList();
    }

    private int size(String pool) {
        return serving(pool).size()
                + unseen.entrySet().stream()
                        .filter(each -> Pool.nameIn(each.getKey()).equals(pool))
                        .mapToInt(Map.Entry::getValue)
                        .sum();
    }

    /** What to tell of a task that waits in a pool. */
    Progress outlook(Pool pool) {
        return outlooks.computeIfAbsent(pool.name(), name -> {
            List<Job> waiting = serving(name).stream()
                    .filter(job -> job.state().isWaiting())
                    .toList();
            Setback setback = setbacks.get(name);
            if (size(name) == 0) {
                return new Progress(
                        TaskState.SUBMITTING,
                        0,
                        "",
                        setback == null ? "" : setback.cause().message());
            }
            String reason = waiting.stream()
                    .map(Job::reason)
                    .min(Comparator.naturalOrder())
                    .orElse("");
            return new Progress(
                    TaskState.PENDING,
                    0,
                    waiting.size() == 1 ? waiting.getFirst().id() : "",
                    reason.isEmpty() ? "" : "queued (" + reason + ")");
        });
    }

    /** Each queued task gets a job, so that none waits for another. Gives up on a pool whose jobs keep failing. */
    Optional<Shortfall> shortfall(List<Posting> ofPool) {
        Pool pool = ofPool.getFirst().order.pool();
        List<Posting> queued = ofPool.stream().filter(Posting::isQueued).toList();
        Setback setback = setbacks.get(pool.name());
        if (setback != null && polled <= setback.notBefore()) {
            return Optional.empty();
        }
        int size = size(pool.name());
        if (setback != null && setback.failures() >= Patience.TRIES && size == 0) {
            queued.forEach(posting -> posting.withdraw(setback.cause()));
            setbacks.remove(pool.name());
            return Optional.empty();
        }
        long busy = ofPool.stream()
                .filter(Posting::isBusy)
                .flatMap(posting -> posting.claim().stream())
                .filter(claim -> unseen.containsKey(claim.tag()) || isServing(claim))
                .count();
        return Optional.of(new Shortfall(pool, (int) (queued.size() + busy - size)))
                .filter(lack -> lack.jobs() > 0);
    }

    private boolean isServing(Sight.Claim claim) {
        return job(claim, -1).state().isInService() && !isSilent(new Key(claim.tag(), claim.job()));
    }

    /** The waiting jobs beyond one for each task that is left, the newest first. They are taken to be cancelled. */
    List<Job> spare(ToLongFunction<String> unclaimedInPool) {
        var byPool = listed.entrySet().stream()
                .filter(each -> each.getValue().state().isWaiting())
                .collect(Collectors.groupingBy(each -> Pool.nameIn(each.getKey().tag())));
        var spare = new ArrayList<Job>();
        byPool.forEach((pool, jobs) -> jobs.stream()
                .sorted(Comparator.comparing(each -> each.getKey().tag()))
                .skip(unclaimedInPool.applyAsLong(pool))
                .forEach(each -> {
                    untouched.remove(each.getKey().tag());
                    spare.add(each.getValue());
                }));
        return spare;
    }
}
