package dev.windlass.model.run;

/**
 * Whether something that Windlass needs works.
 *
 * @param detail its version and place, or else what is wrong and how to mend it
 */
public record Finding(String name, boolean ok, String detail) {}
