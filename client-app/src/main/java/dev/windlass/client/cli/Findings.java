package dev.windlass.client.cli;

import dev.windlass.model.run.Finding;
import dev.windlass.model.value.EntriesBuilder;
import dev.windlass.model.value.Value;
import java.util.List;

/** What a check has found, in words and in JSON. */
final class Findings {
    private Findings() {}

    static void answer(Console console, List<Finding> findings) {
        console.answer(
                () -> Value.list(
                        findings,
                        each -> new EntriesBuilder()
                                .put("name", each.name())
                                .put("ok", Value.of(each.ok()))
                                .put("detail", each.detail())
                                .build()),
                () -> Console.table(findings.stream()
                        .map(each -> List.of(each.ok() ? "ok" : "PROBLEM", each.name(), each.detail()))
                        .toList()));
    }
}
