/** Times the product as a user meets it: whole commands, and pixels on a real display. */
@NullMarked
package dev.windlass.benchmarks;

import org.jspecify.annotations.NullMarked;
