package dev.windlass.model.workflow;

/** Where a node's top left corner is on the canvas. */
public record Position(int x, int y) {}
