package dev.windlass.mesh;

/** Which values give a surface its colours, and which two stand at the ends of the colour map. */
public record Colouring(String field, int component, double low, double high) {
    /** The colour map has steps, whose edges are contour lines. */
    public static final int BANDS = 20;

    /** Nine evenly spaced colours of viridis (Smith and van der Walt, CC0), which is perceptually uniform. */
    private static final int[] VIRIDIS = {
        0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725
    };

    /** A band's colour as 0xRRGGBB. */
    public static int colour(int band) {
        double at = (double) band / (BANDS - 1) * (VIRIDIS.length - 1);
        int below = Math.min((int) at, VIRIDIS.length - 2);
        int colour = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int from = (VIRIDIS[below] >> shift) & 0xFF;
            int to = (VIRIDIS[below + 1] >> shift) & 0xFF;
            colour |= (int) Math.round(from + (to - from) * (at - below)) << shift;
        }
        return colour;
    }
}
