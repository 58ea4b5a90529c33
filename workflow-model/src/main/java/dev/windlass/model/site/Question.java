package dev.windlass.model.site;

/** Something that only the user can answer while the engine logs in to a site. */
public record Question(String site, Kind kind, String text) {

    public enum Kind {
        /** Answered with "yes", or not at all. */
        CONFIRM,
        TEXT,
        /** Not to be shown as it is typed. */
        SECRET
    }
}
