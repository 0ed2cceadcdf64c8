package onbai.grading;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import onbai.course.Course;
import onbai.course.Item;
import onbai.course.Lesson;
import onbai.course.Prose;

/** The words that a course uses. Typing one of them in place of a key is a mistake, not a slip. */
public final class Vocabulary {
    public static final Vocabulary EMPTY = new Vocabulary(Set.of());

    private final Set<String> words;

    private Vocabulary(Set<String> words) {
        this.words = words;
    }

    /** Reads the whole course, so build it once per revision. */
    public static Vocabulary of(Course course) {
        return of(course.lessons().stream().flatMap(Vocabulary::texts));
    }

    static Vocabulary of(Stream<String> texts) {
        return new Vocabulary(texts.flatMap(text -> TextForms.WORD.matcher(text).results())
                .map(MatchResult::group)
                .distinct()
                .map(TextForms::canonical)
                .collect(Collectors.toCollection(HashSet::new)));
    }

    boolean contains(String canonicalWord) {
        return words.contains(canonicalWord);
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
