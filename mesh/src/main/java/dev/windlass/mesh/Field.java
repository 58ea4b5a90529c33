package dev.windlass.mesh;

import java.util.DoubleSummaryStatistics;

/** A quantity with {@code components} values at each point. The array is shared, not copied: leave it as it is. */
@SuppressWarnings("ArrayRecordComponent")
public record Field(String name, String unit, int components, float[] values) {
    /** Stands for a vector's length where a component is asked for. */
    public static final int MAGNITUDE = -1;

    /** One value a point. */
    public float[] scalars(int component) {
        float[] scalars = new float[values.length / components];
        for (int point = 0; point < scalars.length; point++) {
            if (component == MAGNITUDE) {
                double squares = 0;
                for (int i = point * components; i < (point + 1) * components; i++) {
                    squares += (double) values[i] * values[i];
                }
                scalars[point] = (float) Math.sqrt(squares);
            } else {
                scalars[point] = values[point * components + component];
            }
        }
        return scalars;
    }

    /** The colouring that spans all values of a component. */
    public Colouring colouring(int component) {
        var range = new DoubleSummaryStatistics();
        for (float value : scalars(component)) {
            if (Float.isFinite(value)) {
                range.accept(value);
            }
        }
        return range.getCount() == 0
                ? new Colouring(name, component, 0, 0)
                : new Colouring(name, component, range.getMin(), range.getMax());
    }
}
