package onbai.authoring.publishing;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** How many learners, in the class or out of it, have a history with each lesson and item that changes, and with any of them. */
final class AffectedLearners {

    private record Count(@Nullable Long itemId, @Nullable Long lessonId, boolean isTotal, int learners) {}

    private final Map<Long, Integer> byItem = new HashMap<>();
    private final Map<Long, Integer> byLesson = new HashMap<>();
    private int total;

    /** {@code others} count towards the total, whatever their history. */
    AffectedLearners(long course, Difference difference, Set<Long> others, Sql sql) {
        sql.report("""
                with items as (select unnest(:items)), lessons as (select unnest(:lessons)),
                held as (select id as item_id, lesson_id from item where lesson_id in (table lessons) and not retired),
                history (account_id, item_id, lesson_id) as (
                    select account_id, item_id, null::bigint from item_state where course_id = :course and item_id in (table items)
                    union all
                    select account_id, item_id, null from checkpoint_attempt join checkpoint_question on attempt_id = id
                    where course_id = :course and submitted_at is null and item_id in (table items)
                    union all
                    select account_id, item_id, null from code_draft where item_id in (table items)
                    union all
                    select account_id, item_id, null from written_draft where item_id in (table items)
                    union all
                    select account_id, null, lesson_id from lesson_passage where course_id = :course and lesson_id in (table lessons)
                    union all
                    select account_id, item_id, lesson_id from work_result
                    where course_id = :course and (item_id in (table items) or lesson_id in (table lessons))
                    union all
                    select account_id, null, held.lesson_id from item_state join held using (item_id) where course_id = :course
                    union all
                    select account_id, null, held.lesson_id from work_result join held using (item_id) where course_id = :course
                    union all
                    select account_id, null, lesson_id from checkpoint_attempt where lesson_id in (table lessons)
                    union all
                    select unnest(:others), null, null)
                select item_id, lesson_id, grouping(item_id, lesson_id) > 0 as is_total, count(distinct account_id) as learners
                from history join participant using (account_id) where course_id = (select :course)
                group by grouping sets ((item_id, lesson_id), ())""")
                .bind("course", course)
                .bindArray("items", Long.class, withHistory(difference.items))
                .bindArray("lessons", Long.class, withHistory(difference.lessons))
                .bindArray("others", Long.class, others)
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
        } else if (count.isTotal()) {
            total = count.learners();
        }
    }

    private static List<Long> withHistory(ListMultimap<Plan.Change, Long> changed) {
        return List.copyOf(Multimaps.filterKeys(changed, change -> change != Plan.Change.NEW)
                .values());
    }
}
