package onbai.core.merge;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.merge.Lines.Hunk;

/**
 * Two versions of a text, with both sides' changes. Line ends are those of "mine".
 *
 * @param favouringMine where both changed the same lines, it has mine
 */
public record Merge(String favouringMine, String favouringTheirs) {
    private record Sided(Hunk hunk, boolean mine) {}

    /** {@code base} is the version that both began from. */
    public static Merge of(String base, String mine, String theirs) {
        List<String> old = Lines.of(base);
        List<Sided> hunks = Stream.concat(
                        Lines.changes(old, Lines.of(mine)).stream().map(hunk -> new Sided(hunk, true)),
                        Lines.changes(old, Lines.of(theirs)).stream().map(hunk -> new Sided(hunk, false)))
                .sorted(Comparator.comparingInt(sided -> sided.hunk.start()))
                .toList();
        List<String> withMine = new ArrayList<>();
        List<String> withTheirs = new ArrayList<>();
        int done = 0;
        for (List<Sided> group : meeting(hunks)) {
            int end = group.stream().mapToInt(sided -> sided.hunk.end()).max().orElseThrow();
            withMine.addAll(apply(old, done, end, preferring(true, group)));
            withTheirs.addAll(apply(old, done, end, preferring(false, group)));
            done = end;
        }
        withMine.addAll(old.subList(done, old.size()));
        withTheirs.addAll(old.subList(done, old.size()));
        return new Merge(Lines.writtenLike(mine, withMine), Lines.writtenLike(mine, withTheirs));
    }

    public boolean isClean() {
        return favouringMine.equals(favouringTheirs);
    }

    /** Changes that only touch are one group too, unless each replaces its lines one for one. */
    private static List<List<Sided>> meeting(List<Sided> hunks) {
        List<List<Sided>> groups = new ArrayList<>();
        int end = -1;
        boolean even = true;
        for (Sided sided : hunks) {
            Hunk hunk = sided.hunk;
            boolean oneForOne = hunk.lines().size() == hunk.end() - hunk.start();
            if (hunk.start() > end || (hunk.start() == end && even && oneForOne)) {
                groups.add(new ArrayList<>());
                even = true;
            }
            requireNonNull(Iterables.getLast(groups)).add(sided);
            end = Math.max(end, hunk.end());
            even &= oneForOne;
        }
        return groups;
    }

    private static List<Sided> preferring(boolean mine, List<Sided> group) {
        List<Sided> own = group.stream().filter(sided -> sided.mine == mine).toList();
        return own.isEmpty() ? group : own;
    }

    private static List<String> apply(List<String> old, int from, int to, List<Sided> hunks) {
        List<String> lines = new ArrayList<>();
        int done = from;
        for (Sided sided : hunks) {
            lines.addAll(old.subList(done, sided.hunk.start()));
            lines.addAll(sided.hunk.lines());
            done = sided.hunk.end();
        }
        lines.addAll(old.subList(done, to));
        return lines;
    }
}
