package dev.windlass.client.desktop.draft;

import dev.windlass.model.workflow.Link;
import java.util.Optional;

/** What the user has picked on the canvas. */
public sealed interface Selection {
    record None() implements Selection {}

    record OfNode(String id) implements Selection {}

    record OfLink(Link link) implements Selection {}

    default Optional<String> node() {
        return this instanceof OfNode(var id) ? Optional.of(id) : Optional.empty();
    }
}
