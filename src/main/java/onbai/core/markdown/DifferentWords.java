package onbai.core.markdown;

import com.google.common.collect.MapMaker;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.source.CourseLimits;

/** Counts a course's different words, each of which takes memory in every replica's search index and vocabulary. */
final class DifferentWords {
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** By a body's identity. The reader hands over the same one again for as long as its lesson is unchanged. */
    private static final Map<Prose, Integer> COUNTS = new MapMaker().weakKeys().makeMap();

    private final Set<Long> hashes = new HashSet<>();

    private DifferentWords() {}

    /** The lesson in which the course passes the limit, if it does. */
    static Optional<Lesson> firstPastLimit(List<Lesson> lessons) {
        if (isSurelyWithinLimit(lessons)) {
            return Optional.empty();
        }
        var words = new DifferentWords();
        for (Lesson lesson : lessons) {
            words.add(lesson.title());
            if (!words.addContent(lesson).isWithinLimit()) {
                return Optional.of(lesson);
            }
        }
        return Optional.empty();
    }

    /** Even if no two lessons shared a word. It spares a preview from going through every lesson at each change. */
    private static boolean isSurelyWithinLimit(List<Lesson> lessons) {
        long most = 0;
        for (int i = 0; i < lessons.size() && most <= CourseLimits.DIFFERENT_WORDS; i++) {
            Lesson lesson = lessons.get(i);
            most += 2L * lesson.title().length()
                    + COUNTS.computeIfAbsent(
                            lesson.body(),
                            unused -> new DifferentWords()
                                    .addContent(lesson)
                                    .hashes
                                    .size());
        }
        return most <= CourseLimits.DIFFERENT_WORDS;
    }

    private DifferentWords addContent(Lesson lesson) {
        add(lesson.body().text());
        for (Item item : lesson.items()) {
            item.prose().forEach(prose -> add(prose.text()));
            item.blanks().forEach(this::add);
        }
        return this;
    }

    /** The vocabulary takes a run of letters as one word. Search parts it at each kana or ideograph, and keeps "C++". */
    private void add(String text) {
        long run = 0;
        long part = 0;
        for (int i = 0; i <= text.length() && isWithinLimit(); i++) {
            char letter = i < text.length() ? text.charAt(i) : ' ';
            boolean inRun = isOfAWord(letter);
            boolean inPart = inRun ? letter < '\u3040' || letter > '\u9fff' : letter == '+' || letter == '#';
            if (!inRun && run != 0) {
                hashes.add(run);
            }
            if (!inPart && part != 0 && (inRun || part != run)) {
                hashes.add(part);
            }
            run = inRun ? (run + letter) * ODD_MULTIPLIER : 0;
            part = inPart ? (part + letter) * ODD_MULTIPLIER : 0;
        }
    }

    private boolean isWithinLimit() {
        return hashes.size() <= CourseLimits.DIFFERENT_WORDS;
    }

    private static boolean isOfAWord(char letter) {
        int type = Character.getType(letter);
        // The types of letters, marks and numbers are numbered in a row.
        return (type >= Character.UPPERCASE_LETTER && type <= Character.OTHER_NUMBER) || type == Character.SURROGATE;
    }
}
