/** A workflow while it is being edited: its edits, their undoing, and its problems. No controls. */
@NullMarked
package dev.windlass.client.desktop.draft;

import org.jspecify.annotations.NullMarked;
