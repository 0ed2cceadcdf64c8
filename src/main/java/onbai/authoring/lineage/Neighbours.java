package onbai.authoring.lineage;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the few of many things that share rare tokens with another, so that not every pair has to be compared. */
final class Neighbours<T> {
    /** A token that more things have than this tells nothing. */
    private static final int COMMON = 32;

    private static final int MOST_FOUND = 64;

    private record Range(int from, int to) {
        int size() {
            return to - from;
        }
    }

    private final List<T> things;

    /** Sorted. Each has a token in its upper half, and the index of a thing that has it in the lower. */
    private final long[] postings;

    Neighbours(List<T> things, Function<T, int[]> tokens) {
        this.things = things;
        this.postings = IntStream.range(0, things.size())
                .boxed()
                .flatMapToLong(index ->
                        Arrays.stream(tokens.apply(things.get(index))).mapToLong(token -> posting(token, index)))
                .toArray();
        Arrays.sort(postings);
    }

    /** Those with the rarest tokens come first. */
    List<T> of(int[] tokens) {
        return Arrays.stream(tokens)
                .mapToObj(token -> new Range(place(posting(token, 0)), place(posting(token, Integer.MAX_VALUE))))
                .filter(range -> range.size() <= COMMON)
                .sorted(Comparator.comparingInt(Range::size))
                .flatMapToInt(range -> IntStream.range(range.from(), range.to()))
                .map(place -> (int) postings[place])
                .distinct()
                .limit(MOST_FOUND)
                .mapToObj(things::get)
                .toList();
    }

    /** How many values two sorted arrays have in common, repeats counted. */
    static int shared(int[] some, int[] others) {
        int shared = 0;
        int i = 0;
        int j = 0;
        while (i < some.length && j < others.length) {
            int order = Integer.compare(some[i], others[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared;
    }

    private int place(long posting) {
        int found = Arrays.binarySearch(postings, posting);
        return found >= 0 ? found : -found - 1;
    }

    private static long posting(int token, int index) {
        return ((long) token << Integer.SIZE) | index;
    }
}
