package onbai.reading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.account.Viewer;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.progress.Progress;
import onbai.progress.Standing;
import org.jspecify.annotations.Nullable;

/**
 * The personal part of a lesson view.
 *
 * @param name null for a visitor
 * @param done the slugs of the finished lessons among those that the page lists
 * @param items this lesson's answered items, by public id
 */
public record LessonState(
        @Nullable String name, Progress progress, List<String> done, Map<String, Standing.Answered> items) {

    static LessonState of(LiveLesson lesson, @Nullable Viewer viewer, Standing standing) {
        Map<String, Standing.Answered> items = new HashMap<>();
        for (LiveItem item : lesson.practice()) {
            Standing.Answered answered = standing.items().get(item.id());
            if (answered != null) {
                items.put(item.publicId(), answered);
            }
        }
        List<String> done = Contents.around(lesson).stream()
                .filter(standing::hasDone)
                .map(LiveLesson::slug)
                .toList();
        return new LessonState(viewer == null ? null : viewer.name(), standing.in(lesson.course()), done, items);
    }
}
