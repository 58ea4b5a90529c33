package dev.windlass.engine.rpc;

import dev.windlass.api.v1.CleanRequest;
import dev.windlass.api.v1.CleanResponse;
import dev.windlass.api.v1.ForecastResponse;
import dev.windlass.api.v1.HistoryGrpc;
import dev.windlass.api.v1.Provenance;
import dev.windlass.api.v1.RunName;
import dev.windlass.api.v1.SubmitRunRequest;
import dev.windlass.engine.cache.Forecaster;
import dev.windlass.engine.cleaning.Cleaner;
import dev.windlass.engine.journal.JournalReader;
import dev.windlass.engine.journal.Owner;
import dev.windlass.engine.planning.Planner;
import io.grpc.stub.StreamObserver;

/** See history.proto. */
public final class HistoryService extends HistoryGrpc.HistoryImplBase {
    private final Owner owner;
    private final Planner planner;
    private final Forecaster forecaster;
    private final JournalReader journal;
    private final Cleaner cleaner;

    public HistoryService(Owner owner, Planner planner, Forecaster forecaster, JournalReader journal, Cleaner cleaner) {
        this.owner = owner;
        this.planner = planner;
        this.forecaster = forecaster;
        this.journal = journal;
        this.cleaner = cleaner;
    }

    @Override
    public void forecast(SubmitRunRequest request, StreamObserver<ForecastResponse> caller) {
        Calls.answer(caller, () -> {
            var response = ForecastResponse.newBuilder();
            forecaster
                    .forecast(Messages.plan(planner, owner, request, _ -> true, Planner.Purpose.LOOK))
                    .forEach(prospect -> response.addProspectsBuilder()
                            .setNode(prospect.node())
                            .setKind(ForecastResponse.Kind.valueOf(
                                    prospect.kind().name()))
                            .setReason(prospect.reason()));
            return response.build();
        });
    }

    @Override
    public void getProvenance(RunName name, StreamObserver<Provenance> caller) {
        Calls.answer(
                caller,
                () -> Provenance.newBuilder()
                        .putAllWork(journal.works(journal.find(owner, name.getId())))
                        .build());
    }

    @Override
    public void clean(CleanRequest request, StreamObserver<CleanResponse> caller) {
        Calls.answer(caller, () -> {
            Cleaner.Report report = cleaner.clean(owner, request.getForgetList(), request.getForgetEndedBefore());
            return CleanResponse.newBuilder()
                    .setForgottenRuns(report.forgottenRuns())
                    .setFreedBytes(report.freedBytes())
                    .addAllPassedOver(report.passedOver())
                    .build();
        });
    }
}
