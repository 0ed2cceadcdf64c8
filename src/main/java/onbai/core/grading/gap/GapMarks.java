package onbai.core.grading.gap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Marks what was typed into all the gaps of a question. */
public final class GapMarks {
    /** Each answer is judged by each gap that it could stand in. */
    public static final int MOST_IN_ANY_ORDER = 12;

    /** An answer's mark, and the gap that gave it. */
    public record Placed(AskedGap gap, AskedGap.Mark mark) {}

    private GapMarks() {}

    public static List<Placed> inOrder(List<AskedGap> gaps, List<String> answer) {
        return IntStream.range(0, gaps.size())
                .mapToObj(i -> new Placed(gaps.get(i), gaps.get(i).mark(answer.get(i))))
                .toList();
    }

    /** Typed gaps of one kind take each other's answers, in the way that earns most. */
    public static List<Placed> inAnyOrder(List<AskedGap> gaps, List<String> answer) {
        int size = gaps.size();
        Placed[][] placed = new Placed[size][size];
        long[][] worth = new long[size][size];
        for (int field = 0; field < size; field++) {
            for (int i = 0; i < size; i++) {
                AskedGap gap = gaps.get(i);
                if (field == i || (gap.kind() == gaps.get(field).kind() && gap.kind() != GapKind.PICK)) {
                    placed[field][i] = new Placed(gap, gap.mark(answer.get(field)));
                    worth[field][i] = worth(placed[field][i]) + (field == i ? 1 : 0);
                } else {
                    worth[field][i] = Long.MIN_VALUE >> 8;
                }
            }
        }
        int[] gapOf = Pairing.best(worth);
        return withoutRepeats(IntStream.range(0, size)
                .mapToObj(field -> placed[field][gapOf[field]])
                .toList());
    }

    /** Credit first, then the closer fit. */
    private static long worth(Placed placed) {
        int closeness =
                Arrays.asList(Fit.Level.values()).indexOf(placed.mark.fit().level());
        return Math.round(placed.mark.credit() * placed.gap.weight() * 1e6) * 10_000 + closeness * 100L;
    }

    /** Where gaps list the same keys, as in "name two of these", each key earns once. */
    private static List<Placed> withoutRepeats(List<Placed> all) {
        Set<List<?>> used = new HashSet<>();
        List<Placed> once = new ArrayList<>();
        for (Placed placed : all) {
            boolean repeated = isPool(placed.gap)
                    && placed.mark.credit() > 0
                    && !used.add(List.of(placed.gap.written(), placed.mark.key()));
            once.add(
                    repeated
                            ? new Placed(placed.gap, new AskedGap.Mark(0, Fit.wrong("practice.repeated"), 0))
                            : placed);
        }
        return once;
    }

    /** Whether other gaps that are written alike, in any order, each want another of its keys. */
    private static boolean isPool(AskedGap gap) {
        return gap.kind() != GapKind.PICK && gap.written().right().size() > 1;
    }
}
