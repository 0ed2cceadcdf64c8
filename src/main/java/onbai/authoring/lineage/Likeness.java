package onbai.authoring.lineage;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import onbai.core.course.Item;
import onbai.core.course.Prose;

/** What an item asks and what it takes for an answer, without markup, case or the order of options. */
final class Likeness {
    /** In trigrams: a wrong letter changes three, and two swapped letters four. */
    private static final int ONE_TYPO = 4;

    /** How many more trigrams a text has than characters. */
    private static final int PADDING = 2;

    private static final double SMALL_SHARE = 0.25;
    private static final int MOST_WORDS = 100_000;
    private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

    /** Stands for a damaged version. It has no type, so it is like no item. */
    static final Likeness UNREADABLE = new Likeness(
            new Item("", false, "", Map.of(), Prose.EMPTY, List.of(), List.of(), Map.of(), "", 0, "", Map.of()));

    /** Equal for two items that students cannot tell apart before they answer. */
    private record Question(String kind, String text, List<String> files) {}

    private final Question question;
    private final String answer;

    /** Made when first needed: most items are never compared with another. */
    private final Supplier<int[]> questionTrigrams;

    private final Supplier<int[]> answerTrigrams;

    Likeness(Item item) {
        Stream<String> options = item.options().stream()
                .flatMap(option -> Stream.concat(Stream.of(option.label()), Stream.ofNullable(option.partner())))
                .map(Prose::text)
                .sorted();
        Stream<String> marked = item.options().stream()
                .filter(Item.Option::marked)
                .map(option -> option.label().text())
                .sorted();
        // An exercise or a lab is told by what it runs; its prompt may be empty.
        String kind = item.type() + Maps.filterKeys(item.attributes(), Set.of("exercise", "experiment")::contains);
        question = new Question(
                kind,
                plain(Stream.concat(Stream.of(item.prompt().text()), options)),
                item.prompt().files());
        answer = plain(Stream.of(
                        item.blanks().stream(),
                        marked,
                        Stream.of(item.field("back").text()))
                .flatMap(texts -> texts));
        questionTrigrams = Suppliers.memoize(() -> trigrams(question.text()));
        answerTrigrams = Suppliers.memoize(() -> trigrams(answer));
    }

    /** Stands for its {@link Question}. */
    HashCode questionHash() {
        return Hashing.murmur3_128()
                .hashUnencodedChars(question.kind() + "\n" + question.text() + "\n" + question.files());
    }

    /** In characters. */
    int length() {
        return question.kind().length() + question.text().length() + answer.length();
    }

    /**
     * An unchanged answer vouches for a question that changed more. When both change, other numbers or another picture
     * mean a sibling, such as the next sum of a drill.
     */
    boolean isSmallEditOf(Likeness old) {
        if (!question.kind().equals(old.question.kind())) {
            return false;
        }
        int length = Math.max(question.text().length(), old.question.text().length()) + PADDING;
        int answerLength = answer.length() + PADDING;
        int changed = changed(questionTrigrams.get(), old.questionTrigrams.get());
        if (answer.equals(old.answer)) {
            return changed <= Math.max(ONE_TYPO, SMALL_SHARE * (length + Math.min(length, answerLength)));
        }
        return changed <= SMALL_SHARE * length
                && changed(answerTrigrams.get(), old.answerTrigrams.get()) <= SMALL_SHARE * answerLength
                && question.files().equals(old.question.files())
                && digits().equals(old.digits());
    }

    /** For {@link Neighbours}: the whole question, the whole answer, and their words singly and in pairs. */
    int[] tokens() {
        String text = question.text() + " " + answer;
        return Stream.of(IntStream.of(question.text().hashCode(), answer.hashCode()), runs(text, 1), runs(text, 2))
                .flatMapToInt(tokens -> tokens)
                .distinct()
                .toArray();
    }

    /** A hash of each run of so many words, as far into a long text as it takes to know it. */
    static IntStream runs(String text, int length) {
        List<String> words = WORDS.splitToStream(text).limit(MOST_WORDS).toList();
        return IntStream.rangeClosed(0, words.size() - length)
                .map(start -> words.subList(start, start + length).hashCode());
    }

    static String plain(Stream<String> texts) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(texts.collect(joining(" ")), ' ')
                .toLowerCase(Locale.ROOT);
    }

    private String digits() {
        return CharMatcher.inRange('0', '9').retainFrom(question.text() + answer);
    }

    private static int changed(int[] trigrams, int[] others) {
        return Math.max(trigrams.length, others.length) - Neighbours.shared(trigrams, others);
    }

    private static int[] trigrams(String text) {
        String padded = "  " + text + "  ";
        int[] trigrams = new int[padded.length() - 2];
        Arrays.setAll(trigrams, i -> (padded.charAt(i) * 8191 + padded.charAt(i + 1)) * 8191 + padded.charAt(i + 2));
        Arrays.sort(trigrams);
        return trigrams;
    }
}
