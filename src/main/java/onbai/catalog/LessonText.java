package onbai.catalog;

import java.util.function.Supplier;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;

/**
 * A lesson in two halves, so that its bulk can stay compressed.
 *
 * @param head the lesson with nothing in its body but the list of files
 */
public record LessonText(Lesson head, Supplier<Prose> body) {

    public static LessonText of(Lesson lesson) {
        return new LessonText(
                lesson.withBody(new Prose("", "", "", lesson.body().files())), lesson::body);
    }
}
