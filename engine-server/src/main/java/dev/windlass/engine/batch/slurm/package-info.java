/** Slurm, through its commands. */
@NullMarked
package dev.windlass.engine.batch.slurm;

import org.jspecify.annotations.NullMarked;
