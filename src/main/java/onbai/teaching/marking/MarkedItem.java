package onbai.teaching.marking;

import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Written;
import onbai.core.written.Rubric;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/**
 * A written item as one marker has it before them.
 *
 * @param live null once it has left the course, or is no longer written; {@code content} is then as last answered
 * @param names whether they have asked to see whose answers these are
 */
public record MarkedItem(
        Classroom room, long id, Item content, @Nullable LiveItem live, Rubric rubric, boolean names) {
    public String title() {
        return Written.title(content);
    }

    public boolean isInCheckpoint() {
        return live != null && live.lesson().isCheckpoint();
    }

    /** The address of one of its pages, such as {@code /rubric}, with the cohort and the choice of names kept. */
    public String url(String page) {
        return url(page, names);
    }

    public String otherNamesUrl(String page) {
        return url(page, !names);
    }

    private String url(String page, boolean withNames) {
        return room.url("/marking/" + id + page + (withNames ? "?names=true" : ""));
    }

    public String answerUrl(long answer) {
        return url("/answers/" + answer);
    }

    public String removalUrl(Rubric.Line line) {
        return url("/rubric/lines/" + line.key() + "/remove");
    }

    /** For a change that concerns every cohort. */
    MarkedItem forEveryone() {
        return new MarkedItem(room.narrowedTo(null), id, content, live, rubric, names);
    }
}
