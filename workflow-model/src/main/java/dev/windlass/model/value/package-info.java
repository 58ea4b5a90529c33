/** The values that documents and manifests are made of, their JSON spelling, and reading them with located errors. */
@NullMarked
package dev.windlass.model.value;

import org.jspecify.annotations.NullMarked;
