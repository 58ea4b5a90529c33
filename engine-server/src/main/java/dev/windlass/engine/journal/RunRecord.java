package dev.windlass.engine.journal;

import dev.windlass.model.artifact.Artifact;
import java.util.Map;

/**
 * What never changes about a run.
 *
 * @param token random; it names the run's folder and marks its processes
 * @param document the workflow as JSON
 */
public record RunRecord(Request request, String token, String document, Map<String, Artifact> inputs) {}
