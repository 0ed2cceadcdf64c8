package onbai.catalog;

import java.util.function.Supplier;
import onbai.course.Lesson;
import onbai.course.Prose;

/**
 * A lesson in two halves, so that its bulk can stay compressed.
 *
 * @param head the lesson with nothing in its body but the list of files
 */
public record LessonText(Lesson head, Supplier<Prose> body) {

    public static LessonText of(Lesson lesson) {
        return new LessonText(
                withBody(lesson, new Prose("", "", "", lesson.body().files())), lesson::body);
    }

    Lesson whole() {
        return withBody(head, body.get());
    }

    private static Lesson withBody(Lesson lesson, Prose body) {
        return new Lesson(
                lesson.slug(),
                lesson.title(),
                lesson.kind(),
                lesson.access(),
                lesson.draft(),
                lesson.modules(),
                lesson.file(),
                lesson.settings(),
                body,
                lesson.outline(),
                lesson.items());
    }
}
