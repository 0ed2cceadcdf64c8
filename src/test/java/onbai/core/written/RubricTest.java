package onbai.core.written;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RubricTest {
    private static final double OUT_OF = 10;

    @Test
    void linesThatOnlyTakeAwayCountDownFromFullMarks() {
        Rubric rubric = rubric(List.of(-200, -900));
        assertThat(rubric.total(rubric.lines().subList(0, 1))).isEqualTo(8);
        assertThat(rubric.total(rubric.lines())).isZero();
    }

    @Test
    void anAuthorsLaterEditGoesBeforeAnInstructorsChange() {
        List<Rubric.Change> changes = List.of(new Rubric.Change("Line 0", 3.0, 1));
        assertThat(rubric(List.of(300)).with(changes).lines().get(0).points()).isEqualTo(1);
        assertThat(rubric(List.of(400)).with(changes).lines().get(0).points()).isEqualTo(4);
    }

    @Test
    void whatAMarkerAddedToTheLinesOutlastsTheirChange() {
        Rubric rubric = rubric(List.of(300));
        assertThat(rubric(List.of(200))
                        .rescore(new Marking(3.5, OUT_OF, rubric.lines(), ""))
                        .points())
                .isEqualTo(2.5);
    }

    @Property(seed = "21", tries = 300)
    void rescoringGivesWhatTheSameTicksWouldGiveNow(
            @ForAll @Size(min = 2, max = 8) List<@IntRange(min = 1, max = 1_000) Integer> hundredths,
            @ForAll @IntRange(min = 1, max = 1_000) int changed,
            @ForAll boolean deducts,
            @ForAll @IntRange(max = 255) int ticks) {
        int sign = deducts ? -1 : 1;
        Rubric before = rubric(hundredths.stream().map(points -> sign * points).toList());
        Rubric after = before.with(new Rubric.Line("Line 0", sign * changed / 100.0));

        Marking rescored = after.rescore(marking(before, ticks));

        assertThat(rescored).isEqualTo(marking(after, ticks));
        assertThat(rescored.score()).isBetween(0.0, 1.0);
        assertThat(after.rescore(rescored)).isEqualTo(rescored);
    }

    @Property(seed = "21", tries = 300)
    void pointsReadAsTheyAreWritten(@ForAll @IntRange(min = -99_999, max = 99_999) int hundredths) {
        String typed = Points.typed(hundredths / 100.0);
        assertThat(Points.read(typed, 1_000)).contains(hundredths / 100.0);
        assertThat(Points.read(typed.replace('.', ','), 1_000)).contains(hundredths / 100.0);
    }

    @Test
    void threeDecimalsAreRefusedOnlyWhereTheyCouldBeThousands() {
        assertThat(Points.read("1,000", 1_000)).isEmpty();
        assertThat(Points.read("1,000", 20)).contains(1.0);
        assertThat(Points.read(Points.typed(0.3333333), 1)).contains(0.3333333);
    }

    private static Marking marking(Rubric rubric, int ticks) {
        List<Rubric.Line> ticked = IntStream.range(0, rubric.lines().size())
                .filter(line -> (ticks >> line & 1) == 1)
                .mapToObj(rubric.lines()::get)
                .toList();
        return new Marking(rubric.total(ticked), OUT_OF, ticked, "");
    }

    private static Rubric rubric(List<Integer> hundredths) {
        return new Rubric(
                IntStream.range(0, hundredths.size())
                        .mapToObj(line -> new Rubric.Line("Line " + line, hundredths.get(line) / 100.0))
                        .toList(),
                OUT_OF);
    }
}
