package onbai.learning.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class IdsTest {
    @Test
    void itHoldsExactlyWhatItWasGiven() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            List<Long> given = random.longs(random.nextInt(25), 0, 20).boxed().toList();

            assertThat(LongStream.range(-1, 22).filter(Ids.of(given)::contains).boxed())
                    .containsExactlyInAnyOrderElementsOf(Set.copyOf(given));
        }
    }

    @Test
    void consecutiveIdsAreOneRun() {
        assertThat(Ids.of(LongStream.range(5, 50_000).boxed().toList()).edges()).containsExactly(5, 50_000);
    }
}
