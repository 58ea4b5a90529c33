package dev.windlass.client.desktop.sheet;

import dev.windlass.model.run.Residual;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** A task's residuals so far, as powers of ten. */
public final class ResidualHistory {
    private final SequencedMap<String, List<Residual>> series = new LinkedHashMap<>();
    private final IntegerProperty size = new SimpleIntegerProperty();

    void add(List<List<Residual>> batches) {
        // A residual of exactly 0, as of a velocity that nothing has driven yet, has no place on a log axis.
        batches.stream()
                .flatMap(List::stream)
                .filter(each -> each.value() > 0)
                .forEach(each -> series.computeIfAbsent(each.name(), _ -> new ArrayList<>())
                        .add(new Residual(each.name(), each.step(), Math.log10(each.value()))));
        size.set(series.values().stream().mapToInt(List::size).sum());
    }

    /** By equation. */
    public SequencedMap<String, List<Residual>> series() {
        return Collections.unmodifiableSequencedMap(series);
    }

    /** Changes when points arrive. */
    public ReadOnlyIntegerProperty size() {
        return size;
    }
}
