package onbai.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import onbai.testing.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FsrsTest {
    private static final Fsrs MODEL = Fsrs.DEFAULT;

    @Test
    void matchesTheReferenceSequences() throws IOException {
        var json = new ObjectMapper();
        JsonNode corpus = json.readTree(
                Programs.corpora().resolve("fsrs/memory-states.json").toFile());
        assertThat(MODEL.parameters()).isEqualTo(json.treeToValue(corpus.at("/params/default"), double[].class));
        assertThat(corpus.get("cases")).hasSize(2024);
        for (JsonNode sequence : corpus.get("cases")) {
            JsonNode parameters =
                    corpus.get("params").get(sequence.get("params").asText());
            replay(new Fsrs(json.treeToValue(parameters, double[].class)), sequence);
        }
    }

    /** A step is: rating, days elapsed, recall before, stability, difficulty, interval. */
    private static void replay(Fsrs model, JsonNode sequence) {
        String name = "sequence " + sequence.get("id");
        Memory memory = null;
        for (JsonNode step : sequence.get("steps")) {
            Rating rating = Rating.of(step.get(0).asInt());
            int elapsed = step.get(1).asInt();
            if (!step.get(2).isNull()) {
                assertThat(model.recall(memory, elapsed))
                        .as(name)
                        .isCloseTo(step.get(2).asDouble(), within(1e-4));
            }
            memory = memory == null ? model.first(rating) : model.next(memory, elapsed, rating);
            // Relative, because the reference rounds each step and that error grows with stability.
            assertThat(memory.stability() / step.get(3).asDouble()).as(name).isCloseTo(1, within(1e-6));
            assertThat(memory.difficulty()).as(name).isCloseTo(step.get(4).asDouble(), within(1e-4));
            assertThat(model.interval(memory, sequence.get("retention").asDouble()))
                    .as(name)
                    .isEqualTo(step.get(5).asInt());
        }
    }

    /** Computed from the published formulas by a separate script, for a stability of 12 and a difficulty of 6. */
    @ParameterizedTest
    @CsvSource({
        "0, AGAIN, 3.617835, 8.670456",
        "0, HARD, 12.000000, 7.329842",
        "0, GOOD, 12.000000, 5.989228",
        "0, EASY, 18.418872, 4.648615",
        "20, AGAIN, 1.608080, 8.670456",
        "20, HARD, 30.107833, 7.329842",
        "20, GOOD, 42.109466, 5.989228",
        "20, EASY, 68.392019, 4.648615"
    })
    void followsTheFormulas(int elapsedDays, Rating rating, double stability, double difficulty) {
        Memory next = MODEL.next(new Memory(12, 6), elapsedDays, rating);
        assertThat(next.stability()).isCloseTo(stability, within(1e-5));
        assertThat(next.difficulty()).isCloseTo(difficulty, within(1e-5));
    }

    @Test
    void stabilityIsTheIntervalForNinetyPercent() {
        var memory = new Memory(40, 5);
        assertThat(MODEL.recall(memory, 0)).isEqualTo(1);
        assertThat(MODEL.recall(memory, 40)).isCloseTo(0.9, within(1e-12));
        assertThat(MODEL.interval(memory, 0.9)).isEqualTo(40);
        assertThat(MODEL.interval(memory, 0.95)).isLessThan(40);
    }

    @Test
    void refusesParametersOfAnotherModel() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Fsrs(new double[19]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Fsrs(new double[21]));
    }
}
