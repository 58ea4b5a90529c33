/** Writing a run's outputs into the user's folders. */
@NullMarked
package dev.windlass.client.results;

import org.jspecify.annotations.NullMarked;
