/** Components as data: what a manifest says of ports, parameters and how to run, and the catalog that holds them. */
@NullMarked
package dev.windlass.model.component;

import org.jspecify.annotations.NullMarked;
