package dev.windlass.client.engine;

/** What an engine says of itself. */
public record EngineInfo(long pid, String version, int cores, int activeRuns) {}
