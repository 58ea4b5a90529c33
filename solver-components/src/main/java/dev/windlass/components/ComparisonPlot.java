package dev.windlass.components;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import dev.windlass.model.Wording;
import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** Draws a computed curve and its reference points as SVG. */
final class ComparisonPlot {
    private ComparisonPlot() {}

    static String svg(String title, String position, String quantity, Curve computed, Curve reference)
            throws IOException {
        List<Curve.Point> all = Stream.concat(computed.points().stream(), reference.points().stream())
                .toList();
        var x = Scale.around(all.stream().mapToDouble(Curve.Point::x).summaryStatistics(), 80, 690);
        var y = Scale.around(all.stream().mapToDouble(Curve.Point::y).summaryStatistics(), 400, 60);
        Function<Curve, List<Map<String, String>>> pixels = curve -> curve.points().stream()
                .map(point -> Map.of("x", x.pixel(point.x()), "y", y.pixel(point.y())))
                .toList();
        return Mustache.compiler()
                .compile(IOUtils.toString(
                        requireNonNull(ComparisonPlot.class.getResource("comparison.svg.mustache")), UTF_8))
                .execute(Map.of(
                        "title",
                        title,
                        "position",
                        position,
                        "quantity",
                        quantity,
                        "xTicks",
                        x.ticks(),
                        "yTicks",
                        y.ticks(),
                        "curve",
                        pixels.apply(computed),
                        "marks",
                        pixels.apply(reference),
                        "hasMarks",
                        !reference.points().isEmpty()));
    }

    /** An axis from {@code first} to {@code last} times a round step. */
    private record Scale(double step, long first, long last, int from, int to) {
        static Scale around(DoubleSummaryStatistics values, int from, int to) {
            double size = Math.max(Math.abs(values.getMin()), Math.abs(values.getMax()));
            double rough = Math.max(values.getMax() - values.getMin(), size == 0 ? 1 : size * 1e-6) / 8;
            double decade = Math.pow(10, Math.floor(Math.log10(rough)));
            double step = DoubleStream.of(1, 2, 5)
                    .map(factor -> factor * decade)
                    .filter(each -> each >= rough)
                    .findFirst()
                    .orElse(10 * decade);
            long first = (long) Math.floor(values.getMin() / step + 1e-9);
            return new Scale(
                    step, first, Math.max(first + 1, (long) Math.ceil(values.getMax() / step - 1e-9)), from, to);
        }

        String pixel(double value) {
            return Wording.number(from + (to - from) * (value / step - first) / (last - first), 5);
        }

        List<Map<String, String>> ticks() {
            return LongStream.rangeClosed(first, last)
                    .mapToObj(i -> Map.of("at", pixel(i * step), "label", Wording.number(i * step, 8)))
                    .toList();
        }
    }
}
