/** Writing files so that a crash or a full disk leaves the old content whole. */
@NullMarked
package dev.windlass.model.files;

import org.jspecify.annotations.NullMarked;
