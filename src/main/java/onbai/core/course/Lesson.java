package onbai.core.course;

import java.util.List;
import java.util.Map;

/**
 * One page of a course.
 *
 * @param access the tier in force, the course's default included
 * @param modules the titles of the modules around it, outermost first
 * @param file its path inside the course, with forward slashes
 * @param settings front matter keys that have no component of their own
 * @param body the text without its title, with {@link Item#slot} where each item stands
 */
public record Lesson(
        String slug,
        String title,
        Kind kind,
        Access access,
        boolean draft,
        List<String> modules,
        String file,
        Map<String, String> settings,
        Prose body,
        List<Heading> outline,
        List<Item> items) {

    public enum Kind {
        LESSON,
        CHECKPOINT,
        CHEATSHEET
    }

    /** A heading of the body; {@code title} is plain text. */
    public record Heading(int level, String title, String anchor) {}

    public Lesson withBody(Prose newBody) {
        return new Lesson(slug, title, kind, access, draft, modules, file, settings, newBody, outline, items);
    }

    public Lesson withItems(List<Item> newItems) {
        return new Lesson(slug, title, kind, access, draft, modules, file, settings, body, outline, newItems);
    }
}
