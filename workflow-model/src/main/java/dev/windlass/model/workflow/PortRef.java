package dev.windlass.model.workflow;

/** A port of a node, written {@code node.port}. */
public record PortRef(String node, String port) {
    /** Without a dot, the port is empty, which validation reports. */
    public static PortRef parse(String text) {
        int dot = text.indexOf('.');
        return dot < 0 ? new PortRef(text, "") : new PortRef(text.substring(0, dot), text.substring(dot + 1));
    }

    @Override
    public String toString() {
        return port.isEmpty() ? node : node + "." + port;
    }
}
