package dev.windlass.client.cli;

import dev.windlass.client.engine.History;
import dev.windlass.model.Wording;
import dev.windlass.model.value.EntriesBuilder;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.commons.cli.Option;

final class CleanCommand extends Command {
    private static final Option FORGET =
            Syntax.option("forget", "RUN", "Also removes this run wholly, with its results. May be repeated.");
    private static final Option OLDER =
            Syntax.option("forget-older-than", "DAYS", "Also removes wholly each run that ended that long ago.");

    CleanCommand(Session session) {
        super(
                session,
                new Syntax(
                        "Frees the space of what older runs made along the way. Results and logs stay.",
                        "",
                        FORGET,
                        OLDER,
                        Syntax.JSON));
    }

    @Override
    int call(Arguments arguments) throws IOException {
        long endedBefore = arguments
                .count(OLDER, 0)
                .map(days -> Instant.now().minus(Duration.ofDays(days)).toEpochMilli())
                .orElse(0L);
        session.attend(false);
        History.Cleaned cleaned = session.history().clean(arguments.values(FORGET), endedBefore);
        cleaned.passedOver().forEach(site -> console.warn("Not cleaned: " + site));
        console.answer(
                () -> new EntriesBuilder()
                        .put("freedBytes", cleaned.freedBytes())
                        .put("forgottenRuns", cleaned.forgottenRuns())
                        .build(),
                () -> List.of("Freed " + Wording.size(cleaned.freedBytes())
                        + (cleaned.forgottenRuns() == 0
                                ? "."
                                : ", and forgot " + Wording.count(cleaned.forgottenRuns(), "run") + ".")));
        return Cli.DONE;
    }
}
