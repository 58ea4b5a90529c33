package dev.windlass.system;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The published centre line of the cavity, as the sample quotes it. */
final class Ghia {
    private Ghia() {}

    /** The largest difference in u, interpolating the computed profile linearly. */
    static double largestError(int reynolds, double[] y, double[] u) throws IOException {
        return Files.readAllLines(Product.CHECKOUT.resolve("samples/cavity/ghia.csv")).stream()
                .filter(line -> line.startsWith(reynolds + ","))
                .map(line -> Stream.of(line.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .mapToDouble(row -> {
                    int i = IntStream.range(1, y.length)
                            .filter(above -> y[above] >= row[1])
                            .findFirst()
                            .orElseThrow();
                    return Math.abs(u[i - 1] + (u[i] - u[i - 1]) * (row[1] - y[i - 1]) / (y[i] - y[i - 1]) - row[2]);
                })
                .max()
                .orElseThrow();
    }
}
