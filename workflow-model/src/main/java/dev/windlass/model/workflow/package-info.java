/** A workflow as an immutable value, and the graph of its nodes. It may be wrong: validation says how. */
@NullMarked
package dev.windlass.model.workflow;

import org.jspecify.annotations.NullMarked;
