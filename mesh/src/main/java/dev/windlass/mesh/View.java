package dev.windlass.mesh;

import java.util.Optional;

/**
 * All that decides a picture of a surface.
 *
 * @param background as 0xRRGGBB
 */
public record View(
        int width, int height, Camera camera, Optional<Colouring> colouring, boolean edges, int background) {}
