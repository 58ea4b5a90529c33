package dev.windlass.mesh;

/**
 * A view in parallel projection.
 *
 * @param focus the point in the middle of the picture
 * @param eye the direction from there to the viewer, of length 1
 * @param up the direction to the top of the picture, of length 1
 * @param scale half the height of what is in view
 */
public record Camera(Vector focus, Vector eye, Vector up, double scale) {
    /** Face on for a flat mesh, otherwise from a corner. {@code aspect} is the picture's width over its height. */
    public static Camera first(Bounds bounds, double aspect) {
        var front = new Camera(bounds.centre(), Vector.Z, Vector.Y, 1);
        boolean flat = bounds.size().z()
                < 0.15 * Math.min(bounds.size().x(), bounds.size().y());
        return (flat ? front : front.turned(-0.6, 0.45)).fitted(bounds, aspect);
    }

    public Vector right() {
        return up.cross(eye);
    }

    /** From the same direction, with all of the box in view. */
    public Camera fitted(Bounds bounds, double aspect) {
        return new Camera(
                bounds.centre(), eye, up, 0.56 * Math.max(bounds.extent(up), bounds.extent(right()) / aspect));
    }

    /** As if the object's near side were pushed to the right and down, by angles in radians. */
    public Camera turned(double rightwards, double downwards) {
        Vector newEye = eye.turned(up, -rightwards);
        Vector axis = up.cross(newEye);
        axis = axis.times(1 / axis.length());
        return new Camera(focus, newEye.turned(axis, -downwards), up.turned(axis, -downwards), scale);
    }

    /** As if the object were pushed to the right and up, by multiples of half the picture's height. */
    public Camera moved(double rightwards, double upwards) {
        return new Camera(
                focus.plus(right().times(-rightwards * scale)).plus(up.times(-upwards * scale)), eye, up, scale);
    }

    /** Magnified about a point of the picture, measured from its middle as in {@link #moved}. */
    public Camera zoomed(double factor, double rightwards, double upwards) {
        return new Camera(moved(-rightwards, -upwards).focus, eye, up, scale / factor).moved(rightwards, upwards);
    }
}
