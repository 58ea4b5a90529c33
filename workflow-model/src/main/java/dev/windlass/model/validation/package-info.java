/** The one validator behind canvas, command line and engine. It also works out each node's ports and values. */
@NullMarked
package dev.windlass.model.validation;

import org.jspecify.annotations.NullMarked;
