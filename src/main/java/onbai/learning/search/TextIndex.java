package onbai.learning.search;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import onbai.platform.scratch.Shelf;

/** Where each word stands in a row of texts, counted in words from the start of the first. It keeps no text. */
final class TextIndex {
    /** Texts start with their title, so a match among their first words counts for more. */
    private static final int OPENING_WORDS = 10;

    /** More than frequency and a phrase in the title add up to, so each word with the typed accents comes first. */
    private static final int ACCENTS_SCORE = 6;

    /**
     * A text that has every term.
     *
     * @param word where the terms stand side by side, else where the rarest first does; counted within the text
     * @param accentsAgree whether it has every term with the accents that were typed
     */
    record Match(int text, double score, int word, boolean accentsAgree) {}

    private final Dictionary dictionary;

    /** Where each text starts, and then where the last one ends. */
    private final int[] starts;

    TextIndex(int count, IntFunction<String> texts, Shelf shelf) {
        starts = new int[count + 1];
        SortedMap<Word, Places> byWord = new TreeMap<>(Word.ORDER);
        // Folding costs far more than a look-up, and most words repeat.
        Map<String, Places> bySpelling = new HashMap<>();
        int place = 0;
        for (int text = 0; text < count; text++) {
            for (Matcher word = Words.WORD.matcher(texts.apply(text)); word.find(); ) {
                bySpelling
                        .computeIfAbsent(
                                word.group(),
                                spelling -> byWord.computeIfAbsent(Word.of(spelling), unseen -> new Places()))
                        .add(place++);
            }
            // The gap keeps a phrase from running on into the next text.
            starts[text + 1] = ++place;
        }
        dictionary = new Dictionary(byWord, shelf);
    }

    /** No fewer than the places that {@link #find} would unpack, and nearly that for common words. */
    long placesToRead(List<Term> wanted) {
        return wanted.stream()
                .flatMap(term -> dictionary.foundBy(term).stream())
                .mapToLong(Dictionary.Entry::bytes)
                .sum();
    }

    List<Match> find(List<Term> wanted) {
        List<Found> found = wanted.stream().map(this::placesOf).toList();
        int rarest = IntStream.range(0, found.size())
                .reduce((one, other) ->
                        found.get(other).count() < found.get(one).count() ? other : one)
                .orElseThrow();
        Cursor[] cursors = new Cursor[found.size()];
        List<Match> matches = new ArrayList<>();
        for (int text = 0; text + 1 < starts.length; text++) {
            int agreeing = 0;
            for (int term = 0; term < cursors.length; term++) {
                cursors[term] = found.get(term).moveOnTo(starts[text + 1]);
                agreeing += found.get(term).withAccents().isEmpty() ? 0 : 1;
            }
            double score = frequencyScore(cursors, starts[text + 1] - starts[text]);
            if (score > 0) {
                int phrase = firstPhrase(cursors, rarest);
                int word = (phrase < 0 ? cursors[rarest].places[cursors[rarest].from] : phrase) - starts[text];
                score += ACCENTS_SCORE * agreeing + (phrase < 0 ? 0 : word < OPENING_WORDS ? 4 : 2);
                matches.add(new Match(text, score, word, agreeing == cursors.length));
            }
        }
        return matches;
    }

    /** From 0 to 1, and 0 if a term is missing. Repeats count for ever less, and for less in a long text. */
    private static double frequencyScore(Cursor[] cursors, int words) {
        double saturation = 1 + words / 500.0;
        double score = 0;
        for (Cursor cursor : cursors) {
            int count = cursor.to - cursor.from;
            if (count == 0) {
                return 0;
            }
            score += count / (count + saturation) / cursors.length;
        }
        return score;
    }

    /** Tries each place of the rarest term. Returns -1 if the terms never stand in a row. */
    private static int firstPhrase(Cursor[] cursors, int rarest) {
        for (int index = cursors[rarest].from; index < cursors[rarest].to; index++) {
            int start = cursors[rarest].places[index] - rarest;
            int term = 0;
            while (term < cursors.length && (term == rarest || cursors[term].has(start + term))) {
                term++;
            }
            if (term == cursors.length) {
                return start;
            }
        }
        return -1;
    }

    private Found placesOf(Term term) {
        List<int[]> withAccents = new ArrayList<>();
        List<int[]> others = new ArrayList<>();
        dictionary
                .foundBy(term)
                .forEach(entry -> (term.accentsAgree(entry.word()) ? withAccents : others).add(entry.places()));
        return new Found(new Cursor(withAccents), new Cursor(others));
    }

    /** A term's places. In a text that has it with the typed accents, the others do not count. */
    private record Found(Cursor withAccents, Cursor others) {
        int count() {
            return withAccents.places.length + others.places.length;
        }

        Cursor moveOnTo(int endOfText) {
            withAccents.moveOnTo(endOfText);
            others.moveOnTo(endOfText);
            return withAccents.isEmpty() ? others : withAccents;
        }
    }

    /** Walks a term's places text by text. Those of the current text stand between {@code from} and {@code to}. */
    private static final class Cursor {
        final int[] places;
        int from;
        int to;

        Cursor(List<int[]> forms) {
            places = Ints.concat(forms.toArray(int[][]::new));
            Arrays.sort(places);
        }

        boolean isEmpty() {
            return from == to;
        }

        void moveOnTo(int endOfText) {
            from = to;
            while (to < places.length && places[to] < endOfText) {
                to++;
            }
        }

        boolean has(int place) {
            return Arrays.binarySearch(places, from, to, place) >= 0;
        }
    }
}
