/** Takes a login's questions to the user's clients, and their answers back. */
@NullMarked
package dev.windlass.engine.questions;

import org.jspecify.annotations.NullMarked;
