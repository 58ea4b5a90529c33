package dev.windlass.engine.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.windlass.model.artifact.Artifact;
import dev.windlass.model.artifact.Digest;
import dev.windlass.model.run.Outcome;
import dev.windlass.model.run.RunEvent;
import dev.windlass.model.run.TaskState;
import dev.windlass.model.run.TaskStatus;
import dev.windlass.model.workflow.Workflow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path folder;

    @Test
    void onlyWhatIsCommittedIsSeenAndOnlyByItsOwner() {
        Path file = folder.resolve("journal ?#% 中.db");
        var artifact = new Artifact(Digest.of(new byte[] {1}), Artifact.Kind.EXECUTABLE);
        var record = new RunRecord(
                new Request(Owner.LOCAL, "request", "origin", true), "token", "{}", Map.of("in put", artifact));
        TaskStatus waiting = TaskStatus.waiting("a'; DROP TABLE runs; --", "shell", 2);
        TaskStatus done = waiting.running(5)
                .end(
                        TaskState.COMPLETED,
                        9,
                        Outcome.completed("summary", "warning", Map.of("out", artifact))
                                .reused("7"));
        try (var writer = new JournalWriter(file);
                var reader = new JournalReader(file)) {
            long run = writer.add(record, Workflow.empty("w"), List.of(waiting), 1);
            assertThat(reader.newest(Owner.LOCAL, 10)).isEmpty();
            writer.append(run, 1, 9, 0, done, Set.of());
            writer.commit();

            assertThat(reader.events(run, 0, 10)).containsExactly(new RunEvent.TaskChanged(1, 9, done));
            assertThat(reader.unfinished()).singleElement().satisfies(left -> {
                assertThat(left.record()).isEqualTo(record);
                assertThat(left.status().tasks()).containsExactly(done);
            });
            assertThatThrownBy(() -> reader.find(new Owner(2), Long.toString(run)))
                    .isInstanceOf(NotFoundException.class);
        }
        assertThat(file).exists();
    }

    @Test
    void theVersionIsThatOfTheLastMigration() {
        try (var database = Database.open(folder.resolve("journal.db"))) {
            assertThat(database.query(
                            "SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history", row -> row.getInt(1)))
                    .containsExactly(Database.VERSION);
        }
    }

    @Test
    void aJournalFromANewerReleaseIsLeftAlone() {
        Path file = folder.resolve("journal.db");
        try (var database = Database.open(file)) {
            database.update("PRAGMA user_version = " + (Database.VERSION + 1));
            database.commit();
        }
        assertThatThrownBy(() -> Database.open(file)).hasMessageContaining("newer Windlass");
    }
}
