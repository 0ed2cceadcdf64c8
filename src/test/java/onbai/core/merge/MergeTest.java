package onbai.core.merge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final List<String> ENDS = List.of("\n", "\r\n", "\r");

    @Test
    void changesOfDifferentLinesAreBothKept() {
        Merge merge = Merge.of("a\nb\nc\n", "A\r\nb\r\nc\r\n", "a\nB\nc\nd\n");
        assertThat(merge.isClean()).isTrue();
        assertThat(merge.favouringMine()).isEqualTo("A\r\nB\r\nc\r\nd\r\n");
    }

    @Test
    void aClashGivesEachSideItsLinesAndBothTheRest() {
        Merge merge = Merge.of("a\n\nb\n\nc", "mine\n\nB\n\nc", "theirs\n\nb\n\nC");
        assertThat(merge).isEqualTo(new Merge("mine\n\nB\n\nC", "theirs\n\nB\n\nC"));
        assertThat(Merge.of("a\n", "a\nmine\n", "a\ntheirs\n").isClean()).isFalse();
    }

    @Test
    void noNewLineIsLostAndNoUntouchedByteChanges() {
        var random = new Random(23);
        for (int round = 0; round < 2_000; round++) {
            String base = IntStream.range(0, random.nextInt(8))
                    .mapToObj(i -> (random.nextBoolean() ? "" : "line " + i) + ENDS.get(random.nextInt(3)))
                    .collect(joining());
            List<String> mine = edited(Lines.of(base), "mine", random);
            List<String> theirs = edited(Lines.of(base), "theirs", random);
            assertThat(Lines.writtenLike(base, Lines.of(base))).isEqualTo(base);
            assertThat(Lines.of(Lines.writtenLike(base, mine))).isEqualTo(mine);

            Merge merge = Merge.of(base, String.join("\n", mine), String.join("\n", theirs));
            assertThat(merge.favouringMine()).contains("mine");
            assertThat(merge.favouringTheirs()).contains("theirs");
            assertThat(Lines.of(Merge.of(base, base, String.join("\n", theirs)).favouringMine()))
                    .isEqualTo(theirs);
        }
    }

    private static List<String> edited(List<String> lines, String added, Random random) {
        List<String> edited = new ArrayList<>(lines);
        edited.removeIf(line -> random.nextInt(5) == 0);
        edited.add(random.nextInt(edited.size() + 1), added);
        return edited;
    }
}
