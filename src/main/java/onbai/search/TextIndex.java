package onbai.search;

import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import onbai.grading.TextForms;

/** Where each word stands in a row of texts, counted in words from the start of the first. It keeps no text. */
final class TextIndex {
    /** Texts start with their title, so a match among their first words counts for more. */
    private static final int OPENING_WORDS = 10;

    /**
     * A text that has every term.
     *
     * @param word where the terms stand side by side, else where the rarest first does; counted within the text
     */
    record Match(int text, double score, int word) {}

    private final NavigableMap<String, int[]> places = new TreeMap<>();

    /** Where each text starts, and then where the last one ends. */
    private final int[] starts;

    TextIndex(int count, IntFunction<String> texts) {
        starts = new int[count + 1];
        Map<String, ImmutableIntArray.Builder> byTerm = new HashMap<>();
        // Folding costs far more than a look-up, and most words repeat.
        Map<String, ImmutableIntArray.Builder> bySpelling = new HashMap<>();
        int place = 0;
        for (int text = 0; text < count; text++) {
            for (Matcher word = Words.WORD.matcher(texts.apply(text)); word.find(); ) {
                bySpelling
                        .computeIfAbsent(
                                word.group(),
                                spelling -> byTerm.computeIfAbsent(
                                        TextForms.fold(spelling), term -> ImmutableIntArray.builder()))
                        .add(place++);
            }
            // The gap keeps a phrase from running on into the next text.
            starts[text + 1] = ++place;
        }
        byTerm.forEach((term, found) -> places.put(term, found.build().toArray()));
    }

    List<Match> find(List<String> terms) {
        int[][] found = terms.stream().map(this::placesOf).toArray(int[][]::new);
        int rarest = IntStream.range(0, found.length)
                .reduce((one, other) -> found[other].length < found[one].length ? other : one)
                .orElseThrow();
        List<Match> matches = new ArrayList<>();
        for (int next = 0; next < found[rarest].length; ) {
            int text = firstAtOrAfter(starts, found[rarest][next] + 1) - 1;
            int end = firstAtOrAfter(found[rarest], starts[text + 1]);
            double score = frequencyScore(found, text);
            if (score > 0) {
                int phrase = firstPhrase(found, rarest, next, end);
                int word = (phrase < 0 ? found[rarest][next] : phrase) - starts[text];
                matches.add(new Match(text, score + (phrase < 0 ? 0 : word < OPENING_WORDS ? 4 : 2), word));
            }
            next = end;
        }
        return matches;
    }

    /** From 0 to 1, and 0 if a term is missing. Repeats count for ever less, and for less in a long text. */
    private double frequencyScore(int[][] found, int text) {
        double saturation = 1 + (starts[text + 1] - starts[text]) / 500.0;
        double score = 0;
        for (int[] term : found) {
            int count = firstAtOrAfter(term, starts[text + 1]) - firstAtOrAfter(term, starts[text]);
            if (count == 0) {
                return 0;
            }
            score += count / (count + saturation) / found.length;
        }
        return score;
    }

    /** Tries the rarest term's places between two indexes. Returns -1 if the terms never stand in a row. */
    private static int firstPhrase(int[][] found, int rarest, int from, int to) {
        for (int index = from; index < to; index++) {
            int start = found[rarest][index] - rarest;
            int term = 0;
            while (term < found.length && Arrays.binarySearch(found[term], start + term) >= 0) {
                term++;
            }
            if (term == found.length) {
                return start;
            }
        }
        return -1;
    }

    private int[] placesOf(String term) {
        List<int[]> forms = places.subMap(term, term + Character.MAX_VALUE).entrySet().stream()
                .filter(word -> Words.finds(term, word.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        return forms.size() == 1
                ? forms.get(0)
                : forms.stream().flatMapToInt(IntStream::of).sorted().toArray();
    }

    private static int firstAtOrAfter(int[] sorted, int value) {
        int index = Arrays.binarySearch(sorted, value);
        return index < 0 ? -index - 1 : index;
    }
}
