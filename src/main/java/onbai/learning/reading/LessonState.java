package onbai.learning.reading;

import com.google.common.base.Strings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.record.Progress;
import onbai.learning.record.Standing;
import onbai.people.account.Viewer;
import org.jspecify.annotations.Nullable;

/**
 * The personal part of a lesson view.
 *
 * @param name null for a visitor
 * @param done the slugs of the finished lessons among those that the page lists
 * @param dates a line that gives theirs for this lesson, if it has any
 * @param writes true for an author of the course, else null
 * @param items this lesson's answered items, by public id
 * @param quiet its course has discussion turned off
 */
public record LessonState(
        @Nullable String name,
        Progress progress,
        List<String> done,
        Map<String, Answered> items,
        @Nullable String dates,
        @Nullable Boolean writes,
        boolean quiet) {

    /** {@code answer} and {@code verdict} are the latest, and empty for a card; {@code done} is for good. */
    public record Answered(boolean done, List<String> answer, String verdict) {
        static final Answered DONE = new Answered(true, List.of(), "");
    }

    static LessonState of(
            LiveLesson lesson,
            @Nullable Viewer viewer,
            Standing standing,
            String dates,
            boolean writes,
            boolean quiet) {
        Map<String, Answered> items = new HashMap<>();
        for (LiveItem item : lesson.practice()) {
            if (standing.hasDone(item)) {
                items.put(item.publicId(), Answered.DONE);
            }
            for (Standing.LastAnswer given : standing.answers()) {
                if (given.item() == item.id()) {
                    items.put(item.publicId(), new Answered(standing.hasDone(item), given.parts(), given.verdict()));
                }
            }
        }
        List<String> done = Contents.around(lesson).stream()
                .filter(standing::hasDone)
                .map(LiveLesson::slug)
                .toList();
        return new LessonState(
                viewer == null ? null : viewer.name(),
                standing.in(lesson.course()),
                done,
                items,
                Strings.emptyToNull(dates),
                writes ? Boolean.TRUE : null,
                quiet);
    }
}
