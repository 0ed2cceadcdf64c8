package onbai.learning.record;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import com.google.common.collect.Table;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.WorkResult;
import onbai.platform.cache.Cache;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;

/** Finds a learner's standing. */
@Singleton
public record Standings(Sql sql, WorkResults results, Cache cache) {

    /** Every lesson view reads them all, so older ones are shown as done, without their text. */
    private static final int ANSWERS_KEPT = 300;

    private record Found(List<Long> items, List<Long> lessons, String answers) {}

    private record Done(long accountId, List<Long> items, List<Long> lessons) {}

    /** For display only: after a fault of Redis it may lag. It does not block. */
    public Uni<Standing> cached(long account, LiveCourse course) {
        return cache.get(key(account, course.id()), Standing.class, () -> read(account, course));
    }

    /** The truth. */
    public Standing read(long account, LiveCourse course) {
        Found found = sql.query("""
                select array(select item_id from item_state where (account_id, course_id) = (:account, :course) and done) as items,
                       array(select lesson_id from lesson_passage where (account_id, course_id) = (:account, :course)) as lessons,
                       (select coalesce(json_agg(json_build_array(item_id, last_verdict, last_answer) order by item_id), '[]')
                        from (select item_id, last_verdict, last_answer from item_state
                              where (account_id, course_id) = (:account, :course) and first_score is not null
                              order by answered_at desc, item_id limit :most) latest) as answers""")
                .bindMap(Map.of("account", account, "course", course.id(), "most", ANSWERS_KEPT))
                .mapTo(Found.class)
                .one();
        return Standing.of(
                found.items(),
                found.lessons(),
                results.of(account, course),
                List.of(StoredJson.read(found.answers(), Standing.LastAnswer[].class)));
    }

    /** By account, true only of these lessons, which may be of any revision. It leaves the last answers out. */
    public Map<Long, Standing> in(List<LiveLesson> lessons, List<Long> accounts, LiveCourse course) {
        List<Long> items = lessons.stream()
                .flatMap(lesson -> lesson.items().stream())
                .map(LiveItem::id)
                .distinct()
                .toList();
        Table<Long, Work, WorkResult> earned = results.of(accounts, course);
        // Planned for the arrays at hand, since a few items are best found by key and many by account.
        return sql.report("""
                with done as (
                    select account_id, array_agg(item_id) as items from item_state
                    where account_id = any (:accounts) and course_id = :course and item_id = any (:items) and done group by 1)
                select account_id, coalesce(items, '{}') as items,
                       array(select lesson_id from lesson_passage
                             where (account_id, course_id) = (wanted.account_id, :course)) as lessons
                from unnest(:accounts) wanted (account_id) left join done using (account_id)""")
                .bindArray("accounts", Long.class, accounts)
                .bindArray("items", Long.class, items)
                .bind("course", course.id())
                .mapTo(Done.class)
                .collect(toMap(
                        Done::accountId,
                        done -> Standing.of(done.items(), done.lessons(), earned.row(done.accountId()), List.of())));
    }

    /** It holds the writer up, so that by the time of their reply the learner sees the change on every replica. */
    void forget(@Observes(during = TransactionPhase.AFTER_COMPLETION) WorkChanged change) {
        cache.invalidateAll(
                Lists.transform(change.learners(), learner -> key(learner.accountId(), learner.courseId())));
    }

    private static String key(long account, long course) {
        return "progress:" + account + ":" + course;
    }
}
