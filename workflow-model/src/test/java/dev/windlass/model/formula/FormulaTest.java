package dev.windlass.model.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.windlass.model.BadInputException;
import dev.windlass.model.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
    private static final Map<String, Value> VARIABLES =
            Map.of("re", Value.of(100), "T", Value.of(300), "t", Value.of(2), "kind", Value.of("3D"), "e", Value.of(7));

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "1 / re; 0.01",
                "T / t; 150",
                "e; 7",
                "-2^2; -4",
                "2^3^2; 512",
                "10^(-3); 0.001",
                "2 * -t; -4",
                "1e-3 * re; 0.1",
                "sqrt(re); 10",
                "sin(pi / 2); 1",
                "1 / 3 * 3; 1",
                "max(129, 2 * re + 1); 201",
                "re == 100.0 && t >= 2; true",
                "if(kind == '3D', 'patch', 'empty'); patch"
            })
    void worksOut(String formula, String expected) {
        assertThat(Formula.evaluate(formula, VARIABLES).plain()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1 +",
                "(1",
                "1 / 0",
                "RE",
                "9^9^9^9",
                "fact(100000000)",
                "random()",
                "1e999999999 + 1",
                "sqrt(-1)",
                "2 re",
                "1, 2",
                "kind * 2",
                "()",
                "max()",
                "if(1)",
                "sqrt(kind)",
                "log(0)",
                "10^-3"
            })
    void refuses(String formula) {
        assertThatThrownBy(() -> Formula.evaluate(formula, VARIABLES)).isInstanceOf(BadInputException.class);
    }

    @Test
    void anyJumbleIsWorkedOutOrRefused() {
        List<String> pieces = List.of(
                "1", "re", "kind", "true", "'a'", "(", ")", ",", "+", "-", "*", "/", "%", "^", "!", "==", "<", "&&",
                "max(", "if(", "sqrt(", "abs(", "not(", "log(", "floor(", ".", "e", " ", "[", "0x");
        var random = new Random(1);
        int worked = 0;
        for (int i = 0; i < 20_000; i++) {
            String formula = random.ints(1 + random.nextInt(6), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                Formula.evaluate(formula, VARIABLES);
                worked++;
            } catch (BadInputException refused) {
                assertThat(refused).hasMessageContaining("formula");
            }
        }
        assertThat(worked).isGreaterThan(500);
    }
}
