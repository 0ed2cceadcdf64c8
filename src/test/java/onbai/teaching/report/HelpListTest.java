package onbai.teaching.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class HelpListTest {

    @Test
    void reasonsTakeTurnsAndEachStartsWithItsWorstOrLatest() {
        var list = new HelpList();
        for (int student = 1; student <= 20; student++) {
            list.add(student, Instant.ofEpochSecond(student), Need.AWAY, 0);
        }
        list.add(31, Instant.ofEpochSecond(31), Need.GUESSING, 0.1);
        list.add(32, Instant.ofEpochSecond(32), Need.GUESSING, 0.4);

        assertThat(list.students()).containsExactly(31L, 20L, 32L, 19L, 18L, 17L);
        assertThat(new HelpList().students()).isEmpty();
    }
}
