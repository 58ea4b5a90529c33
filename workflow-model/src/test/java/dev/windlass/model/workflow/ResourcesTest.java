package dev.windlass.model.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResourcesTest {

    @ParameterizedTest
    @CsvSource({
        "90 min, 90",
        "1.5H, 90",
        "2 hours, 120",
        "61s, 2",
        "1 d, 1440",
        "1:30:00, 90",
        "2-00:00:01, 2881",
        "0.1 h, 6"
    })
    void timesAreReadAsPeopleTypeThemAndRoundedUp(String time, long minutes) {
        assertThat(Resources.NONE.set("time", time).minutes()).isEqualTo(minutes);
    }

    @ParameterizedTest
    @CsvSource({"500 MB, 500", "8g, 8192", "1.5 GiB, 1536", "1 TB, 1048576"})
    void soIsMemory(String memory, long megabytes) {
        assertThat(Resources.NONE.set("memory", memory).megabytes()).isEqualTo(megabytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"90", "1:30", "0 h", "0 GB", "-1 h", "1,5 h", "soon"})
    void whatIsAmbiguousIsRefusedWithAnExample(String text) {
        assertThatThrownBy(Resources.NONE.set("time", text)::minutes).hasMessageContaining("such as 90 min");
        assertThatThrownBy(Resources.NONE.set("memory", text)::megabytes).hasMessageContaining("such as 500 MB");
    }
}
