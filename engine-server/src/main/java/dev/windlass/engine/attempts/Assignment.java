package dev.windlass.engine.attempts;

import dev.windlass.engine.jobs.JobFiles;
import dev.windlass.engine.planning.Plan;
import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.validation.ResolvedNode;
import java.util.Map;

/**
 * What one attempt is to do, and where.
 *
 * @param inputs what to put in the folder, by relative path
 */
public record Assignment(Plan plan, ResolvedNode node, Map<String, Artifact> inputs, JobFiles files) {}
