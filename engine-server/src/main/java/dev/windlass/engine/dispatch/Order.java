package dev.windlass.engine.dispatch;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * An attempt, as a site is to carry it out.
 *
 * @param run the run's token
 * @param task names the attempt within its run
 * @param script empty if only to look for what an earlier engine left
 * @param log where its output is copied to, as it grows
 * @param listener must not block
 */
public record Order(
        String run, String task, Pool pool, Optional<String> script, Path log, Consumer<Progress> listener) {}
