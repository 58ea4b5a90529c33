/** What every part of the model shares: the refusal of bad input, and the wording of its causes. */
@NullMarked
package dev.windlass.model;

import org.jspecify.annotations.NullMarked;
