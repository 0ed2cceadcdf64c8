package onbai.core.course;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole course, with its lessons in reading order.
 *
 * @param lang a BCP 47 tag
 * @param access the tier of lessons that name none
 * @param settings front matter keys that have no component of their own
 */
public record Course(
        String slug,
        String title,
        String lang,
        @Nullable String author,
        Access access,
        Prose description,
        Map<String, String> settings,
        List<Lesson> lessons) {

    public static boolean isVietnamese(String lang) {
        return lang.equals("vi") || lang.startsWith("vi-");
    }

    public Course withLessons(List<Lesson> newLessons) {
        return new Course(slug, title, lang, author, access, description, settings, newLessons);
    }

    public List<Item> items() {
        return lessons.stream().flatMap(lesson -> lesson.items().stream()).toList();
    }
}
