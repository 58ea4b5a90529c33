/** An open workflow together with its latest run, as view-models. No controls. */
@NullMarked
package dev.windlass.client.desktop.sheet;

import org.jspecify.annotations.NullMarked;
