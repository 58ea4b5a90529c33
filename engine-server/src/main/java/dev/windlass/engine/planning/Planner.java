package dev.windlass.engine.planning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.windlass.engine.journal.Request;
import dev.windlass.engine.journal.RunRecord;
import dev.windlass.engine.software.Toolbox;
import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.component.Catalog;
import dev.windlass.model.component.Component;
import dev.windlass.model.document.Format;
import dev.windlass.model.run.RunState;
import dev.windlass.model.run.RunStatus;
import dev.windlass.model.validation.Problem;
import dev.windlass.model.validation.ResolvedNode;
import dev.windlass.model.validation.Validation;
import dev.windlass.model.validation.Validator;
import dev.windlass.model.value.Value;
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
    private final Toolbox toolbox;
    private final int cores;

    public Planner(Catalog catalog, Toolbox toolbox, int cores) {
        this.catalog = catalog;
        this.toolbox = toolbox;
        this.cores = cores;
    }

    /** Plans a new run, or throws all the reasons why it cannot run here. {@code inputs} are the paths that can be had. */
    public Plan plan(Request request, Workflow workflow, Map<String, Artifact> inputs, Map<String, String> environment)
            throws IOException {
        String token = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
        return plan(new RunRecord(request, token, json(workflow), Map.copyOf(inputs)), workflow, environment, cores);
    }

    /** Plans a run again that an earlier engine accepted, which may have had more cores. */
    public Plan replan(RunRecord record, Map<String, String> environment) throws IOException {
        return plan(record, Format.JSON.read(record.document().getBytes(UTF_8), ""), environment, Integer.MAX_VALUE);
    }

    /** Plans how an ended run goes on. */
    public Resumption resume(RunRecord record, RunStatus left, Workflow corrected, Map<String, String> environment)
            throws IOException {
        if (left.state() != RunState.FAILED && left.state() != RunState.CANCELLED) {
            throw new BadInputException("Run " + left.id() + " is "
                    + left.state().label() + ". Only a failed or cancelled run can be resumed.");
        }
        var next = new RunRecord(record.request(), record.token(), json(corrected), record.inputs());
        try {
            return Resumption.of(left, replan(record, environment), plan(next, corrected, environment, cores));
        } catch (BadInputException e) {
            throw e.in("Run " + left.id() + " cannot be resumed");
        }
    }

    private static String json(Workflow workflow) {
        return new String(Format.JSON.write(workflow), UTF_8);
    }

    private Plan plan(RunRecord record, Workflow workflow, Map<String, String> environment, int mostCores)
            throws IOException {
        Validation validation = new Validator(catalog)
                .validate(
                        workflow,
                        path -> record.inputs().containsKey(path)
                                ? Optional.empty()
                                : Optional.of(path + " was not uploaded, or has been cleaned away"));
        var problems = new ArrayList<>(validation.problems());
        var tools = new HashMap<String, Map<String, Value>>();
        var missing = new HashSet<String>();
        for (ResolvedNode node : validation.nodes().values()) {
            Component component = node.component();
            if (node.cores() > mostCores) {
                problems.add(new Problem(
                        node.node().id(),
                        "cores",
                        "it asks for " + node.cores() + " cores, and this machine has " + mostCores));
            }
            if (!tools.containsKey(component.name())
                    && !missing.contains(component.recipe().software())) {
                try {
                    tools.put(component.name(), toolbox.of(component, environment));
                } catch (BadInputException e) {
                    missing.add(component.recipe().software());
                    problems.add(new Problem(node.node().id(), "", Wording.cause(e)));
                }
            }
        }
        Problem.refuse(problems);
        return new Plan(record, validation, environment, tools);
    }
}
