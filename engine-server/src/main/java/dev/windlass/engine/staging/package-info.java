/** Keeps blobs on a site: sends what it lacks, stores what is made there, and fetches what is needed here. */
@NullMarked
package dev.windlass.engine.staging;

import org.jspecify.annotations.NullMarked;
