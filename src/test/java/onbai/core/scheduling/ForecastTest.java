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

        assertThat(new Forecast<Integer>(item -> item, overdue, List.of(), List.of()).days(3, 200))
                .extracting(day -> day.reviews().size())
                .containsExactly(200, 55, 0);
    }

    @Test
    void siblingsTakeTurnsWhetherDueOrNew() {
        var due = List.of(new Due<>("a1", 1), new Due<>("a2", 1), new Due<>("c1", 3));
        var forecast = new Forecast<String>(
                item -> item.charAt(0), due, List.of(new Intake<>(2, List.of("a3", "b1", "b2", "d1"))), List.of());

        assertThat(forecast.days(4, 200))
                .extracting(day -> day.reviews() + " " + day.fresh())
                .containsExactly("[a1] [b1, d1]", "[a2] [b2]", "[c1] [a3]", "[] []");
    }

    @Test
    void anExtraReviewComesBeyondTheCapAndInPlaceOfTheNextOne() {
        var due = List.of(new Due<>("a", 1), new Due<>("b", 2));
        var forecast = new Forecast<String>(item -> item, due, List.of(), List.of(List.of(), List.of("b")));

        assertThat(forecast.days(2, 1)).extracting(Day::reviews).containsExactly(List.of("a", "b"), List.of());
    }
}
