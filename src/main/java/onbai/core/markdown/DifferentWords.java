package onbai.core.markdown;

import com.google.common.collect.MapMaker;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.core.markdown.source.CourseLimits;

/**
 * Counts a course's different words, each of which takes memory in every replica's search index and vocabulary. A preview
 * reads its course many times a second, so a reading goes through only the lessons that are new since the last.
 */
final class DifferentWords {
    private static final long ODD_MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** By identity. The reader hands over the same body again for as long as its lesson is unchanged. */
    private final Set<Prose> counted =
            Collections.newSetFromMap(new MapMaker().weakKeys().makeMap());

    /** No fewer than the counted lessons use: a word that comes again in a later reading is counted again. */
    private int most;

    /** The lesson in which the course passes the limit, if it does. */
    Optional<Lesson> firstPastLimit(List<Lesson> lessons) {
        boolean isFromNothing = most == 0;
        List<Lesson> fresh = lessons.stream()
                .filter(lesson -> isFromNothing || !counted.contains(lesson.body()))
                .toList();
        Set<Long> words = new HashSet<>();
        for (Lesson lesson : fresh) {
            add(lesson, words);
            if (most + words.size() > CourseLimits.DIFFERENT_WORDS) {
                counted.clear();
                most = 0;
                return isFromNothing ? Optional.of(lesson) : firstPastLimit(lessons);
            }
        }
        fresh.forEach(lesson -> counted.add(lesson.body()));
        most += words.size();
        return Optional.empty();
    }

    private static void add(Lesson lesson, Set<Long> hashes) {
        add(lesson.title(), hashes);
        add(lesson.body().text(), hashes);
        for (Item item : lesson.items()) {
            item.prose().forEach(prose -> add(prose.text(), hashes));
            item.blanks().forEach(blank -> add(blank, hashes));
        }
    }

    /** The vocabulary takes a run of letters as one word. Search parts it at each kana or ideograph, and keeps "C++". */
    private static void add(String text, Set<Long> hashes) {
        long run = 0;
        long part = 0;
        for (int i = 0; i <= text.length() && hashes.size() <= CourseLimits.DIFFERENT_WORDS; i++) {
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

    private static boolean isOfAWord(char letter) {
        int type = Character.getType(letter);
        // The types of letters, marks and numbers are numbered in a row.
        return (type >= Character.UPPERCASE_LETTER && type <= Character.OTHER_NUMBER) || type == Character.SURROGATE;
    }
}
