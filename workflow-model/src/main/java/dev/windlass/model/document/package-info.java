/** A workflow's two spellings, JSON and XML, and its file. Both go through one tree of values, so they cannot drift apart. */
@NullMarked
package dev.windlass.model.document;

import org.jspecify.annotations.NullMarked;
