package onbai.teaching.sums;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PartialSumsTest {
    private static final class Seen implements PartialSums.Sum<Seen> {
        final List<Long> stamps = new ArrayList<>();

        @Override
        public void addAll(Seen later) {
            stamps.addAll(later.stamps);
        }

        @Override
        public int bytes() {
            return 1;
        }
    }

    private final PartialSums partialSums = new PartialSums();

    /** Each student's stamp, by id. Ten ids make a part. */
    private final NavigableMap<Long, Long> students = new TreeMap<>(Map.of(1L, 1L, 2L, 2L, 11L, 4L, 21L, 8L));

    private final List<Long> read = new ArrayList<>();

    @Test
    void onlyChangedPartsAreReadAgainAndTheOrderStays() {
        assertThat(total(survey())).containsExactly(1L, 2L, 4L, 8L);
        assertThat(total(survey())).containsExactly(1L, 2L, 4L, 8L);
        assertThat(read).isEmpty();

        students.put(11L, 16L);
        assertThat(total(survey())).containsExactly(1L, 2L, 16L, 8L);
        assertThat(read).containsExactly(11L);
    }

    @Test
    void aStudentWhoIsAwayBetweenTheSurveyAndTheReadingCountsOnceBack() {
        List<ClassPart> withThem = survey();
        students.remove(2L);
        assertThat(total(withThem)).containsExactly(1L, 4L, 8L);

        students.put(2L, 2L);
        assertThat(total(survey())).containsExactly(1L, 2L, 4L, 8L);
    }

    private List<ClassPart> survey() {
        return LongStream.of(0, 10, 20)
                .mapToObj(first -> new ClassPart(
                        first,
                        first + 9,
                        1,
                        students.subMap(first, first + 10).values().stream().reduce(0L, (one, other) -> one ^ other)))
                .toList();
    }

    private List<Long> total(List<ClassPart> parts) {
        read.clear();
        return partialSums.total(
                        "topic",
                        parts,
                        Seen::new,
                        unused -> true,
                        (changed, sums) -> changed.forEach(part -> students.subMap(part.first(), part.last() + 1)
                                .forEach((id, stamp) -> {
                                    read.add(id);
                                    sums.of(id, stamp).stamps.add(stamp);
                                })))
                .stamps;
    }
}
