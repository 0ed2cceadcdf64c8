package onbai.core.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import onbai.core.scheduling.Forecast.Day;
import onbai.core.scheduling.Forecast.Due;
import onbai.core.scheduling.Forecast.Intake;
import org.junit.jupiter.api.Test;

class ForecastTest {

    @Test
    void aBacklogIsSpreadByTheCap() {
        var overdue =
                IntStream.range(0, 255).mapToObj(item -> new Due<>(item, -3)).toList();

        assertThat(new Forecast<Integer>(item -> item, overdue, List.of()).days(3, 200))
                .extracting(Day::reviews)
                .containsExactly(200L, 55L, 0L);
    }

    @Test
    void siblingsTakeTurnsWhetherDueOrNew() {
        var due = List.of(new Due<>("a1", 1), new Due<>("a2", 1), new Due<>("c1", 3));
        var forecast = new Forecast<String>(
                item -> item.charAt(0), due, List.of(new Intake<>(2, List.of("a3", "b1", "b2", "d1"))));

        assertThat(forecast.days(4, 200)).containsExactly(new Day(1, 2), new Day(1, 1), new Day(1, 1), new Day(0, 0));
    }
}
