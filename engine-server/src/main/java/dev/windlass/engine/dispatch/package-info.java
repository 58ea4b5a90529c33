/** Gets tasks run on a site. A task is a script in a queue folder there; a job takes one after another, each by an atomic claim. Whatever is submitted twice or found again after a crash, no task starts twice. */
@NullMarked
package dev.windlass.engine.dispatch;

import org.jspecify.annotations.NullMarked;
