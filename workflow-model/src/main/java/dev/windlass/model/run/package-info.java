/** What engine and clients say about runs. Times are milliseconds since 1970, and 0 means "not yet". */
@NullMarked
package dev.windlass.model.run;

import org.jspecify.annotations.NullMarked;
