/** Running an attempt's commands on this machine, so that they outlive the engine and start at most once. */
@NullMarked
package dev.windlass.engine.jobs;

import org.jspecify.annotations.NullMarked;
