package dev.windlass.model.workflow;

/** Carries an output to an input. */
public record Link(PortRef from, PortRef to) {
    @Override
    public String toString() {
        return from + " → " + to;
    }
}
