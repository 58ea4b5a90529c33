package dev.windlass.model.run;

/** A file in the folder of a task's attempt, by its relative path. */
public record TaskFile(String path, long size) {}
