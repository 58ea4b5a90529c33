package dev.windlass.engine.rpc;

import com.google.protobuf.ByteString;
import dev.windlass.api.v1.Document;
import dev.windlass.api.v1.ListRunsRequest;
import dev.windlass.api.v1.ListRunsResponse;
import dev.windlass.api.v1.LogChunk;
import dev.windlass.api.v1.ReadLogRequest;
import dev.windlass.api.v1.Residuals;
import dev.windlass.api.v1.ResumeRunRequest;
import dev.windlass.api.v1.Run;
import dev.windlass.api.v1.RunName;
import dev.windlass.api.v1.RunsGrpc;
import dev.windlass.api.v1.SubmitRunRequest;
import dev.windlass.api.v1.TaskName;
import dev.windlass.api.v1.WatchRunRequest;
import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.journal.Commits;
import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.journal.Owner;
import dev.windlass.engine.planning.Planner;
import dev.windlass.engine.scheduling.Scheduler;
import dev.windlass.model.BadInputException;
import dev.windlass.model.run.RunEvent;
import dev.windlass.model.run.RunStatus;
import io.grpc.stub.StreamObserver;
import java.time.Duration;
import java.util.List;

/** See runs.proto. */
public final class RunsService extends RunsGrpc.RunsImplBase {
    private static final int EVENTS_A_READ = 500;

    private final Owner owner;
    private final Planner planner;
    private final ArtifactStore store;
    private final Scheduler scheduler;
    private final JournalReader journal;
    private final Commits commits;
    private final LogStreams logs;

    public RunsService(
            Owner owner,
            Planner planner,
            ArtifactStore store,
            Scheduler scheduler,
            JournalReader journal,
            Commits commits,
            LogStreams logs) {
        this.owner = owner;
        this.planner = planner;
        this.store = store;
        this.scheduler = scheduler;
        this.journal = journal;
        this.commits = commits;
        this.logs = logs;
    }

    @Override
    public void submitRun(SubmitRunRequest request, StreamObserver<Run> caller) {
        Calls.answer(caller, () -> {
            if (request.getRequestId().isEmpty()) {
                throw new BadInputException("A submission needs a request_id: any text that is unique to it.");
            }
            return status(scheduler.submit(Messages.plan(planner, owner, request, store::holdWhole)));
        });
    }

    @Override
    public void getRun(RunName name, StreamObserver<Run> caller) {
        Calls.answer(caller, () -> status(find(name.getId())));
    }

    @Override
    public void listRuns(ListRunsRequest request, StreamObserver<ListRunsResponse> caller) {
        Calls.answer(
                caller,
                () -> ListRunsResponse.newBuilder()
                        .addAllRuns(journal.newest(owner, request.getLimit() > 0 ? request.getLimit() : 50).stream()
                                .map(Messages::run)
                                .toList())
                        .build());
    }

    @Override
    public void getWorkflow(RunName name, StreamObserver<Document> caller) {
        Calls.answer(
                caller,
                () -> Document.newBuilder()
                        .setContent(ByteString.copyFromUtf8(journal.document(find(name.getId()))))
                        .build());
    }

    @Override
    public void cancelRun(RunName name, StreamObserver<Run> caller) {
        Calls.answer(caller, () -> {
            long run = find(name.getId());
            scheduler.cancel(run);
            return status(run);
        });
    }

    @Override
    public void resumeRun(ResumeRunRequest request, StreamObserver<Run> caller) {
        Calls.answer(caller, () -> {
            long run = find(request.getRun());
            RunStatus left = journal.status(owner, run);
            if (left.sequence() == request.getSequence()) {
                scheduler.resume(
                        run,
                        planner.resume(
                                journal.record(run),
                                left,
                                Messages.workflow(request.getWorkflow()),
                                Messages.environment(request.getEnvironmentMap())));
            }
            return status(run);
        });
    }

    @Override
    public void watchRun(WatchRunRequest request, StreamObserver<dev.windlass.api.v1.RunEvent> caller) {
        Calls.stream(caller, send -> {
            long run = find(request.getRun());
            long after = request.getAfter();
            while (true) {
                long seen = commits.count();
                // Asked first: once a run has ended, the events read next are all that it will ever have.
                boolean ended = journal.hasEnded(run);
                List<RunEvent> events = journal.events(run, after, EVENTS_A_READ);
                for (RunEvent event : events) {
                    send.accept(Messages.event(event));
                    after = event.sequence();
                }
                if (events.size() < EVENTS_A_READ) {
                    if (ended) {
                        return;
                    }
                    commits.awaitAfter(seen, Duration.ofMinutes(1));
                }
            }
        });
    }

    @Override
    public void readLog(ReadLogRequest request, StreamObserver<LogChunk> caller) {
        Calls.stream(
                caller,
                send -> logs.bytes(
                        find(request.getTask().getRun()),
                        request.getTask().getNode(),
                        request.getOffset(),
                        request.getFollow(),
                        send));
    }

    @Override
    public void followResiduals(TaskName task, StreamObserver<Residuals> caller) {
        Calls.stream(caller, send -> logs.residuals(find(task.getRun()), task.getNode(), send));
    }

    private long find(String id) {
        return journal.find(owner, id);
    }

    private Run status(long run) {
        return Messages.run(journal.status(owner, run));
    }
}
