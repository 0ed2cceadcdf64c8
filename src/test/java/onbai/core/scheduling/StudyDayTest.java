package onbai.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyDayTest {

    @ParameterizedTest
    @CsvSource({
        "Asia/Ho_Chi_Minh, 2026-03-02, 2026-03-01T21:00:00Z",
        "Europe/Berlin, 2026-03-28, 2026-03-28T03:00:00Z",
        "Europe/Berlin, 2026-03-29, 2026-03-29T02:00:00Z",
        "Europe/Berlin, 2026-10-24, 2026-10-24T02:00:00Z",
        "Europe/Berlin, 2026-10-25, 2026-10-25T03:00:00Z",
        // Helsinki changes its clocks at the turn itself.
        "Europe/Helsinki, 2026-03-29, 2026-03-29T01:00:00Z",
        "Europe/Helsinki, 2026-10-25, 2026-10-25T02:00:00Z"
    })
    void turnsAtFourOnTheLearnersClock(ZoneId zone, LocalDate day, Instant start) {
        assertThat(StudyDay.start(day, zone)).isEqualTo(start);
        assertThat(StudyDay.of(start, zone)).isEqualTo(day);
        assertThat(StudyDay.of(start.minusMillis(1), zone)).isEqualTo(day.minusDays(1));
        assertThat(StudyDay.between(start.minusMillis(1), start, zone)).isEqualTo(1);
        assertThat(StudyDay.between(start, start.minusMillis(1), zone)).isZero();
    }
}
