package dev.windlass.mesh;

import java.util.DoubleSummaryStatistics;

/** The smallest box along the axes that holds a surface. */
public record Bounds(Vector centre, Vector size) {
    static Bounds of(float[] points) {
        var x = new DoubleSummaryStatistics();
        var y = new DoubleSummaryStatistics();
        var z = new DoubleSummaryStatistics();
        for (int i = 0; i < points.length; i += 3) {
            x.accept(points[i]);
            y.accept(points[i + 1]);
            z.accept(points[i + 2]);
        }
        var low = new Vector(x.getMin(), y.getMin(), z.getMin());
        var high = new Vector(x.getMax(), y.getMax(), z.getMax());
        return new Bounds(low.plus(high).times(0.5), high.plus(low.times(-1)));
    }

    /** How wide the box looks along a direction of length 1. */
    double extent(Vector along) {
        return Math.abs(size.x() * along.x()) + Math.abs(size.y() * along.y()) + Math.abs(size.z() * along.z());
    }
}
