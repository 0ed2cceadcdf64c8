package onbai.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SystemClockTest {
    @Test
    void itGivesNoTimeThatPostgresWouldRound() {
        Clock clock = new SystemClock().clock();

        assertThat(Stream.generate(clock::instant).limit(100))
                .allMatch(now -> now.equals(now.truncatedTo(ChronoUnit.MICROS)));
        assertThat(clock.instant().toEpochMilli()).isLessThanOrEqualTo(clock.millis());
    }
}
