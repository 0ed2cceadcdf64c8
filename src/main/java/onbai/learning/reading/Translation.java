package onbai.learning.reading;

import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;

/** The same page in the course that {@code translation:} names. */
public record Translation(String lang, String url) {
    private static final String KEY = "translation";

    static Optional<LiveCourse> twinOf(LiveCourse course, Catalog catalog) {
        return Optional.ofNullable(course.content().settings().get(KEY)).flatMap(catalog::find);
    }

    static Translation of(LiveCourse twin) {
        return new Translation(twin.lang(), twin.url());
    }

    /** A lesson that has no twin leads to the other course's own page. */
    static Translation of(LiveLesson lesson, LiveCourse twin) {
        String slug = lesson.content().settings().getOrDefault(KEY, lesson.slug());
        return twin.findListed(slug)
                .map(other -> new Translation(twin.lang(), other.url()))
                .orElseGet(() -> of(twin));
    }
}
