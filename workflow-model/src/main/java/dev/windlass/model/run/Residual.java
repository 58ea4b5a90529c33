package dev.windlass.model.run;

/** How far one equation was from being solved at one iteration. */
public record Residual(String name, double step, double value) {}
