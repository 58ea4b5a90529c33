package dev.windlass.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class CameraTest {
    private static final Bounds SQUARE = new Bounds(new Vector(0.5, 0.5, 0), new Vector(1, 1, 0.01));

    /** Where a point is in the picture, in multiples of half its height from the middle. */
    private static double[] onScreen(Camera camera, Vector point) {
        Vector relative = point.plus(camera.focus().times(-1));
        return new double[] {relative.dot(camera.right()) / camera.scale(), relative.dot(camera.up()) / camera.scale()};
    }

    @Test
    void aFlatMeshOpensFaceOnAndWhollyInView() {
        Camera camera = Camera.first(SQUARE, 0.5);
        assertThat(camera.eye()).isEqualTo(Vector.Z);
        assertThat(onScreen(camera, new Vector(1, 1, 0))[0]).isBetween(0.4, 0.5);
    }

    @Test
    void thePointUnderThePointerStaysThereWhileZooming() {
        Camera camera = Camera.first(SQUARE, 1).turned(0.3, 0.2);
        var point = new Vector(0.9, 0.2, 0);
        double[] before = onScreen(camera, point);
        assertThat(onScreen(camera.zoomed(3, before[0], before[1]), point)).containsExactly(before, within(1e-9));
    }

    @Test
    void theNearSideFollowsTheDrag() {
        double[] near = onScreen(Camera.first(SQUARE, 1).turned(0.2, 0.2), new Vector(0.5, 0.5, 1));
        assertThat(near[0]).isPositive();
        assertThat(near[1]).isNegative();
    }

    @Test
    void turningForLongDoesNotDistortTheView() {
        Camera camera = Camera.first(SQUARE, 1);
        var random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            camera = camera.turned(random.nextGaussian(), random.nextGaussian());
        }
        assertThat(new double[] {
                    camera.eye().length(), camera.up().length(), camera.eye().dot(camera.up())
                })
                .containsExactly(new double[] {1, 1, 0}, within(1e-6));
    }
}
