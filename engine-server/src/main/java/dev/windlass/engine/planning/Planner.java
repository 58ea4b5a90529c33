package dev.windlass.engine.planning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.artifacts.ArtifactStore;
import dev.windlass.engine.journal.Request;
import dev.windlass.engine.journal.RunRecord;
import dev.windlass.engine.software.InstalledSoftware;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Software;
import dev.windlass.model.document.Format;
import dev.windlass.model.validation.Problem;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.validation.Validator;
import dev.windlass.model.workflow.Workflow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Holds a workflow against the validator and against this machine. */
public final class Planner {
    private final Catalog catalog;
    private final ArtifactStore store;
    private final int cores;

    public Planner(Catalog catalog, ArtifactStore store, int cores) {
        this.catalog = catalog;
        this.store = store;
        this.cores = cores;
    }

    /** Plans a new run, or throws all the reasons why it cannot run here. */
    public Plan plan(Request request, Workflow workflow, Map<String, Artifact> inputs, Map<String, String> environment)
            throws IOException {
        var uploaded = new HashMap<String, Artifact>();
        for (var input : inputs.entrySet()) {
            if (store.has(input.getValue())) {
                uploaded.put(input.getKey(), input.getValue());
            }
        }
        Validation validation = validate(workflow, uploaded);
        var problems = new ArrayList<>(validation.problems());
        var lookedFor = new HashSet<String>();
        for (ResolvedNode node : validation.nodes().values()) {
            if (node.cores() > cores) {
                problems.add(new Problem(
                        node.node().id(),
                        "cores",
                        "it asks for " + node.cores() + " cores, and this machine has " + cores));
            }
            Optional<Software> software = catalog.softwareOf(node.component());
            if (software.isPresent() && lookedFor.add(software.get().title())) {
                try {
                    InstalledSoftware.find(software.get(), environment);
                } catch (BadInputException missing) {
                    problems.add(new Problem(node.node().id(), "", Wording.cause(missing)));
                }
            }
        }
        Problem.refuse(problems);
        String token = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        String document = new String(Format.JSON.write(workflow), UTF_8);
        return new Plan(new RunRecord(request, token, document, Map.copyOf(uploaded)), validation, environment);
    }

    /** Plans a run again that an earlier engine accepted. */
    public Plan replan(RunRecord record, Map<String, String> environment) {
        Validation validation = validate(Format.JSON.read(record.document().getBytes(UTF_8), ""), record.inputs());
        Problem.refuse(validation.problems());
        return new Plan(record, validation, environment);
    }

    private Validation validate(Workflow workflow, Map<String, Artifact> inputs) {
        return new Validator(catalog)
                .validate(
                        workflow,
                        path -> inputs.containsKey(path) ? Optional.empty() : Optional.of(path + " was not uploaded"));
    }
}
