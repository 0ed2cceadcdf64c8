package onbai.authoring.publishing;

import com.google.common.collect.ListMultimap;
import java.util.HashMap;
import java.util.Map;
import onbai.authoring.publishing.Plan.Change;
import onbai.platform.database.Database;

/** How many students have a history with each lesson and item that changes, and with any of them. */
final class Learners {
    private record Subject(String kind, long id) {}

    /** What the grand total's row reads as. */
    private static final Subject ANY = new Subject("any", 0);

    private final Map<Subject, Integer> counts = new HashMap<>();

    private Learners() {}

    static Learners of(long course, Difference difference, Database database) {
        var learners = new Learners();
        database.list(
                        """
                        with asked (course, items, lessons) as (values (?::bigint, ?::bigint[], ?::bigint[])),
                        history (account_id, kind, id) as (
                          select account_id, 'item', item_id from learner_item, asked
                          where course_id = course and item_id in (select unnest(items) from asked)
                          union all
                          select account_id, 'item', item_id
                          from checkpoint_attempt join checkpoint_answer on attempt_id = id, asked
                          where course_id = course and item_id in (select unnest(items) from asked)
                          union all
                          select account_id, 'lesson', lesson_id from lesson_passage, asked
                          where course_id = course and lesson_id in (select unnest(lessons) from asked)
                          union all
                          select account_id, 'item', subject_id from mark, asked
                          where course_id = course and kind <> 'checkpoint' and subject_id in (select unnest(items) from asked)
                          union all
                          select account_id, 'lesson', subject_id from mark, asked
                          where course_id = course and kind = 'checkpoint' and subject_id in (select unnest(lessons) from asked))
                        select coalesce(kind, 'any') as kind, coalesce(id, 0) as id, count(distinct account_id)
                        from history join student using (account_id) where course_id = (select course from asked)
                        group by grouping sets ((history.kind, history.id), ())""",
                        row -> Map.entry(new Subject(row.text("kind"), row.asLong("id")), row.asInt("count")),
                        course,
                        withHistory(difference.items),
                        withHistory(difference.lessons))
                .forEach(count -> learners.counts.put(count.getKey(), count.getValue()));
        return learners;
    }

    int ofItem(long id) {
        return counts.getOrDefault(new Subject("item", id), 0);
    }

    int ofLesson(long id) {
        return counts.getOrDefault(new Subject("lesson", id), 0);
    }

    int total() {
        return counts.getOrDefault(ANY, 0);
    }

    private static Long[] withHistory(ListMultimap<Change, Long> changed) {
        return changed.entries().stream()
                .filter(entry -> entry.getKey() != Change.NEW)
                .map(Map.Entry::getValue)
                .toArray(Long[]::new);
    }
}
