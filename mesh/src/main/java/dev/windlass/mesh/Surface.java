package dev.windlass.mesh;

import java.util.List;
import java.util.Optional;

/**
 * The outside of a mesh as polygons. The arrays are shared, not copied: leave them as they are.
 *
 * @param points x, y, z of each point
 * @param offsets where each polygon starts in {@code corners}, and where the last ends
 * @param cells how many the whole mesh has
 */
@SuppressWarnings("ArrayRecordComponent")
public record Surface(float[] points, int[] offsets, int[] corners, List<Field> fields, long cells) {
    public int polygons() {
        return offsets.length - 1;
    }

    public Bounds bounds() {
        return Bounds.of(points);
    }

    public Optional<Field> field(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }
}
