package dev.windlass.model.run;

/**
 * What would become of a node if the workflow were run now.
 *
 * @param reason why, for people
 */
public record Prospect(String node, Kind kind, String reason) {
    public enum Kind {
        /** It only passes a file on. */
        INPUT,
        CACHED,
        RUNS,
        /** It runs unless a task upstream makes just what it made before. */
        DEPENDS;

        public String label() {
            return switch (this) {
                case INPUT -> "input";
                case CACHED -> "cached";
                case RUNS -> "will run";
                case DEPENDS -> "may run";
            };
        }
    }
}
