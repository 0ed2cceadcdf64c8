package onbai.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SystemClockTest {
    @Test
    void itGivesNoTimeThatPostgresWouldRound() {
        Clock clock = new SystemClock().clock();

        assertThat(Stream.generate(clock::instant).limit(100)).allMatch(now -> now.getNano() % 1_000 == 0);
        assertThat(clock.instant().toEpochMilli()).isLessThanOrEqualTo(clock.millis());
    }
}
