/** The steps that built-in components compute in Java. All else about a component is data in its folder. */
@NullMarked
package dev.windlass.components;

import org.jspecify.annotations.NullMarked;
