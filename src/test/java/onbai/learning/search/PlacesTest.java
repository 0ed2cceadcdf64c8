package onbai.learning.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlacesTest {
    @Test
    void gapsOfEveryWidthComeBack() {
        Random random = new Random(3);
        for (int round = 0; round < 500; round++) {
            int[] ascending = IntStream.generate(() -> random.nextInt() >>> (1 + random.nextInt(31)))
                    .limit(random.nextInt(40))
                    .distinct()
                    .sorted()
                    .toArray();
            var places = new Places();
            IntStream.of(ascending).forEach(places::add);
            byte[] packed = places.pack();

            assertThat(Places.unpack(packed)).isEqualTo(ascending);
        }
    }
}
