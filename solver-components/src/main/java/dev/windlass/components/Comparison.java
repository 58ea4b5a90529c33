package dev.windlass.components;

import dev.windlass.model.BadInputException;
import dev.windlass.model.Wording;
import dev.windlass.model.run.Failure;
import dev.windlass.model.run.TaskFailedException;
import dev.windlass.model.table.Table;
import dev.windlass.model.table.TableReader;
import dev.windlass.model.value.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Holds a computed curve against a reference table. */
final class Comparison implements Computation {
    @Override
    public Remarks compute(Path folder, Map<String, Value> values) throws IOException {
        var settings = new Settings(values);
        Table table = read(folder, "table", Function.identity());
        String position = settings.text("position").isEmpty() ? table.columns().getFirst() : settings.text("position");
        String quantity = settings.text("quantity").isEmpty() ? table.columns().get(1) : settings.text("quantity");
        Curve computed = about(
                "table", () -> Curve.of(table, table.rows(), position, quantity).requireFunction());
        Curve reference =
                read(folder, "reference", all -> Curve.of(all, rowsOfCase(all, settings), position, quantity));

        List<Curve.Point> points = reference.points();
        var columns = new LinkedHashMap<String, double[]>();
        double[] errors = points.stream()
                .mapToDouble(point -> computed.at(point.x()) - point.y())
                .toArray();
        columns.put(position, points.stream().mapToDouble(Curve.Point::x).toArray());
        columns.put(
                quantity + " computed",
                points.stream().mapToDouble(point -> computed.at(point.x())).toArray());
        columns.put(
                quantity + " reference",
                points.stream().mapToDouble(Curve.Point::y).toArray());
        columns.put(quantity + " error", errors);
        Table.write(folder.resolve("out/table"), columns);

        Remarks remarks = judge(settings, errors);
        Files.writeString(
                folder.resolve("out/plot"),
                ComparisonPlot.svg(remarks.summary(), position, quantity, computed, reference));
        if (settings.flag("enforce") && !remarks.warning().isEmpty()) {
            throw new TaskFailedException(Failure.Reason.OUT_OF_TOLERANCE, remarks.warning());
        }
        return remarks;
    }

    private static Remarks judge(Settings settings, double[] errors) {
        if (errors.length == 0) {
            String wanted = settings.text("caseColumn") + " = " + settings.text("case");
            return new Remarks(
                    "No reference for " + wanted,
                    "The reference has no rows with " + wanted + ", so nothing was compared.");
        }
        double largest = Arrays.stream(errors).map(Math::abs).max().orElseThrow();
        return new Remarks(
                "Largest error " + Wording.number(largest, 2),
                largest <= settings.number("tolerance")
                        ? ""
                        : "The largest error, " + Wording.number(largest, 4) + ", is above the tolerance of "
                                + settings.text("tolerance") + ".");
    }

    private static List<Table.Row> rowsOfCase(Table reference, Settings settings) {
        if (settings.text("caseColumn").isEmpty()) {
            return reference.rows();
        }
        int column = reference.column(settings.text("caseColumn"));
        double wanted = settings.number("case");
        return reference.rows().stream()
                .filter(row -> Math.abs(reference.number(row, column) - wanted) <= Math.abs(wanted) * 1e-9)
                .toList();
    }

    private static <T> T read(Path folder, String port, Function<Table, T> use) {
        return about(port, () -> {
            try {
                return use.apply(TableReader.read(folder.resolve("in", port)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static <T> T about(String port, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw e.in("The input \"" + port + "\"");
        }
    }
}
