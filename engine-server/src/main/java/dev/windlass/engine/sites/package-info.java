/** The sites that an owner has added, each with all that it takes to use it. */
@NullMarked
package dev.windlass.engine.sites;

import org.jspecify.annotations.NullMarked;
