package onbai.core.grading.text;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import onbai.core.course.Course;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.course.Typos;

/** The words that a course uses, and what it forgives. Typing one of them in place of a key is a mistake, not a slip. */
public final class Vocabulary {
    public static final Vocabulary EMPTY = of("en", Typos.USUAL, Stream::of);

    /** Sorted: a hash of each word, and in Vietnamese of neighbouring syllables of which one has no accent. */
    private final Supplier<List<Long>> hashes;

    private final Typos typos;

    private Vocabulary(Supplier<List<Long>> hashes, Typos typos) {
        this.hashes = hashes;
        this.typos = typos;
    }

    /** Reads the whole course when a word is first looked up, so keep one for each revision. */
    public static Vocabulary of(String lang, Typos typos, Supplier<Stream<Lesson>> lessons) {
        return of(lang, typos, lessons, hashes -> hashes);
    }

    /** {@code keep} gives an equal list, which need not be in memory. */
    public static Vocabulary of(
            String lang, Typos typos, Supplier<Stream<Lesson>> lessons, UnaryOperator<List<Long>> keep) {
        return new Vocabulary(
                Suppliers.memoize(
                        () -> keep.apply(read(lessons.get().flatMap(Vocabulary::texts), Course.isVietnamese(lang)))),
                typos);
    }

    /** Reads the course now, so that no answer has to wait for that. */
    public void prepare() {
        var unused = hashes.get();
    }

    public boolean contains(String canonicalWord) {
        return has(hash(canonicalWord));
    }

    private boolean has(long hash) {
        return Collections.binarySearch(hashes.get(), hash) >= 0;
    }

    Typos typos() {
        return typos;
    }

    /**
     * Whether a key's syllables, as typed, spell a word of the course. Nearly every bare syllable is a word by itself,
     * so in a longer key it takes two neighbours: "do" does not stand in the way of "do tre".
     */
    boolean hasInPlaceOf(String key, String typed) {
        List<String> meant = Accents.words(key);
        List<String> given = Accents.words(typed);
        return given.size() == 1
                ? contains(given.get(0))
                : IntStream.range(1, given.size())
                        .filter(i -> !given.subList(i - 1, i + 1).equals(meant.subList(i - 1, i + 1)))
                        .anyMatch(i -> has(pair(given.get(i - 1), given.get(i))));
    }

    private static List<Long> read(Stream<String> texts, boolean withPairs) {
        // Folding costs far more than a look-up, and most words repeat.
        Map<String, String> canonical = new HashMap<>();
        IntStream.Builder pairs = IntStream.builder();
        texts.forEach(text -> {
            String last = "";
            int end = -2;
            for (Matcher found = TextForms.WORD.matcher(text); found.find(); end = found.end()) {
                String word = canonical.computeIfAbsent(found.group(), TextForms::canonical);
                boolean neighbours = found.start() == end + 1 && text.charAt(end) == ' ';
                if (withPairs && neighbours && (TextForms.isAscii(last) || TextForms.isAscii(word))) {
                    pairs.add(pair(last, word));
                }
                last = word;
            }
        });
        LongStream words = canonical.values().stream().mapToLong(Vocabulary::hash);
        return Longs.asList(
                LongStream.concat(words, pairs.build().sorted().distinct().asLongStream())
                        .sorted()
                        .toArray());
    }

    /** Long enough that no typing is ever taken for another word. */
    private static long hash(String word) {
        return Hashing.murmur3_128().hashUnencodedChars(word).asLong();
    }

    /** String's own hash collides on short words. */
    private static int pair(String first, String second) {
        return Hashing.murmur3_32_fixed()
                .hashUnencodedChars(first + " " + second)
                .asInt();
    }

    private static Stream<String> texts(Lesson lesson) {
        return Stream.concat(
                Stream.of(lesson.title(), lesson.body().text()),
                lesson.items().stream().flatMap(Vocabulary::texts));
    }

    private static Stream<String> texts(Item item) {
        return Stream.of(
                        Stream.of(item.prompt().text()),
                        item.blanks().stream(),
                        item.options().stream().map(option -> option.label().text()),
                        item.fields().values().stream().map(Prose::text))
                .flatMap(texts -> texts);
    }
}
