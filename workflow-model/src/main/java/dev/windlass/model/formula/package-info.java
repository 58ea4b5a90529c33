/** Formulas over parameters, such as {@code 1 / reynolds}. */
@NullMarked
package dev.windlass.model.formula;

import org.jspecify.annotations.NullMarked;
