package onbai.authoring.publishing;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** How many learners, in the class or out of it, have a history with each lesson and item that changes, and with any of them. */
final class AffectedLearners {

    /** With neither id, it is the count for any. */
    private record Count(@Nullable Long itemId, @Nullable Long lessonId, int learners) {}

    private final Map<Long, Integer> byItem = new HashMap<>();
    private final Map<Long, Integer> byLesson = new HashMap<>();
    private int total;

    AffectedLearners(long course, Difference difference, Sql sql) {
        sql.report("""
                with items as (select unnest(:items)), lessons as (select unnest(:lessons)),
                history (account_id, item_id, lesson_id) as (
                    select account_id, item_id, null::bigint from item_state where course_id = :course and item_id in (table items)
                    union all
                    select account_id, item_id, null from checkpoint_attempt join checkpoint_question on attempt_id = id
                    where course_id = :course and submitted_at is null and item_id in (table items)
                    union all
                    select account_id, null, lesson_id from lesson_passage where course_id = :course and lesson_id in (table lessons)
                    union all
                    select account_id, item_id, lesson_id from work_result
                    where course_id = :course and (item_id in (table items) or lesson_id in (table lessons)))
                select item_id, lesson_id, count(distinct account_id) as learners
                from history join learner using (account_id) where course_id = (select :course)
                group by grouping sets ((item_id, lesson_id), ())""")
                .bind("course", course)
                .bindArray("items", Long.class, withHistory(difference.items))
                .bindArray("lessons", Long.class, withHistory(difference.lessons))
                .mapTo(Count.class)
                .forEach(this::add);
    }

    int ofItem(long id) {
        return byItem.getOrDefault(id, 0);
    }

    int ofLesson(long id) {
        return byLesson.getOrDefault(id, 0);
    }

    int total() {
        return total;
    }

    private void add(Count count) {
        if (count.itemId() != null) {
            byItem.put(count.itemId(), count.learners());
        } else if (count.lessonId() != null) {
            byLesson.put(count.lessonId(), count.learners());
        } else {
            total = count.learners();
        }
    }

    private static List<Long> withHistory(ListMultimap<Plan.Change, Long> changed) {
        return List.copyOf(Multimaps.filterKeys(changed, change -> change != Plan.Change.NEW)
                .values());
    }
}
