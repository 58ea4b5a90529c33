package dev.windlass.engine.attempts;

import dev.windlass.engine.dispatch.Progress;
import dev.windlass.engine.jobs.JobFiles;
import dev.windlass.engine.planning.Placement;
import dev.windlass.engine.planning.Plan;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.validation.ResolvedNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What one attempt is to do, and where.
 *
 * @param task as the journal has it
 * @param inputs what to put in the folder, by relative path
 * @param listener hears how far it has come, on any thread, and must not block
 */
public record Assignment(
        Plan plan, TaskStatus task, Map<String, Artifact> inputs, JobFiles files, Consumer<Progress> listener) {

    ResolvedNode node() {
        return plan.node(task.node());
    }

    Placement placement() {
        return plan.placement(task.node());
    }

    String run() {
        return plan.record().token();
    }

    /** Unique within the run. */
    String name() {
        return String.valueOf(files.folder().getFileName());
    }

    /** What its commands get on top of their environment. */
    Map<String, String> variables() {
        var variables = new LinkedHashMap<String, String>();
        if (node().component().recipe().exportsParameters()) {
            plan.workflow().parameters().forEach((name, value) -> variables.put(name, value.plain()));
        }
        placement().solver().ifPresent(solver -> variables.putAll(solver.variables()));
        variables.put("WINDLASS_CORES", Integer.toString(node().cores()));
        return variables;
    }
}
