package dev.windlass.engine.rpc;

import dev.windlass.api.v1.Document;
import dev.windlass.api.v1.Run;
import dev.windlass.api.v1.SubmitRunRequest;
import dev.windlass.api.v1.Task;
import dev.windlass.engine.journal.Owner;
import dev.windlass.engine.journal.Request;
import dev.windlass.engine.planning.Plan;
import dev.windlass.engine.planning.Planner;
import dev.windlass.model.BadInputException;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.document.Format;
import dev.windlass.model.run.Finding;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.RunEvent;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** The model's values as protobuf messages, and back. */
final class Messages {
    private Messages() {}

    static Run run(RunStatus status) {
        var run = Run.newBuilder()
                .setId(status.id())
                .setName(status.name())
                .setOrigin(status.origin())
                .setState(Run.State.valueOf(status.state().name()))
                .setSubmitted(status.submitted())
                .setEnded(status.ended())
                .setSequence(status.sequence());
        status.tasks().forEach(task -> run.addTasks(task(task)));
        status.results()
                .forEach((name, from) -> run.addResultsBuilder()
                        .setName(name)
                        .setNode(from.node())
                        .setPort(from.port()));
        return run.build();
    }

    static dev.windlass.api.v1.RunEvent event(RunEvent event) {
        var message = dev.windlass.api.v1.RunEvent.newBuilder()
                .setSequence(event.sequence())
                .setTime(event.time());
        return switch (event) {
            case RunEvent.TaskChanged change ->
                message.setTask(task(change.task())).build();
            case RunEvent.StateChanged change ->
                message.setState(Run.State.valueOf(change.state().name())).build();
        };
    }

    private static Task task(TaskStatus status) {
        Outcome outcome = status.outcome();
        var task = Task.newBuilder()
                .setNode(status.node())
                .setComponent(status.component())
                .setCores(status.cores())
                .setState(Task.State.valueOf(status.state().name()))
                .setAttempt(status.attempt())
                .setStarted(status.started())
                .setEnded(status.ended())
                .setSummary(outcome.summary())
                .setWarning(outcome.warning())
                .setCachedFrom(outcome.cachedFrom())
                .setSite(status.where().site())
                .setJob(status.where().job())
                .setNote(status.where().note())
                .setReady(status.where().ready());
        outcome.failure()
                .ifPresent(failure -> task.getFailureBuilder()
                        .setReason(dev.windlass.api.v1.Failure.Reason.valueOf(
                                failure.reason().name()))
                        .setMessage(failure.message())
                        .setFolder(failure.folder()));
        outcome.outputs().forEach((port, artifact) -> {
            var message = dev.windlass.api.v1.Artifact.newBuilder()
                    .setKind(dev.windlass.api.v1.Artifact.Kind.valueOf(
                            artifact.kind().name()));
            message.getDigestBuilder()
                    .setSha256(artifact.digest().sha256())
                    .setSize(artifact.digest().size());
            task.putOutputs(port, message.build());
        });
        return task.build();
    }

    /** Plans a request, with those of its inputs that are {@code available}. */
    static Plan plan(
            Planner planner,
            Owner owner,
            SubmitRunRequest request,
            Predicate<Artifact> available,
            Planner.Purpose purpose)
            throws IOException, InterruptedException {

        var inputs = new HashMap<String, Artifact>();
        request.getInputsMap().forEach((path, message) -> inputs.put(path, artifact(message)));
        inputs.values().removeIf(available.negate());
        return planner.plan(
                new Request(owner, request.getRequestId(), request.getOrigin(), !request.getNoCache()),
                workflow(request.getWorkflow()),
                inputs,
                environment(request.getEnvironmentMap()),
                purpose);
    }

    static dev.windlass.api.v1.CheckSoftwareResponse.Finding finding(Finding finding) {
        return dev.windlass.api.v1.CheckSoftwareResponse.Finding.newBuilder()
                .setName(finding.name())
                .setOk(finding.ok())
                .setDetail(finding.detail())
                .build();
    }

    static Workflow workflow(Document document) {
        return (document.getFormat() == Document.Format.XML ? Format.XML : Format.JSON)
                .read(document.getContent().toByteArray(), "untitled");
    }

    static Digest digest(dev.windlass.api.v1.Digest message) {
        return new Digest(message.getSha256(), message.getSize());
    }

    static Artifact artifact(dev.windlass.api.v1.Artifact message) {
        return new Artifact(
                digest(message.getDigest()),
                switch (message.getKind()) {
                    case FILE -> Artifact.Kind.FILE;
                    case EXECUTABLE -> Artifact.Kind.EXECUTABLE;
                    case FOLDER -> Artifact.Kind.FOLDER;
                    case UNRECOGNIZED -> throw new BadInputException("An artifact has an unknown kind.");
                });
    }

    /** An empty environment stands for the engine's own. */
    static Map<String, String> environment(Map<String, String> given) {
        given.forEach((name, value) -> {
            if (name.isEmpty() || name.contains("=") || (name + value).indexOf('\0') >= 0) {
                throw new BadInputException("\"" + name + "\" cannot be an environment variable.");
            }
        });
        return given.isEmpty() ? System.getenv() : Map.copyOf(given);
    }
}
