/** Dialogs that are generated from parameters, and checked as the user types by the one validator. */
@NullMarked
package dev.windlass.client.desktop.parameters;

import org.jspecify.annotations.NullMarked;
