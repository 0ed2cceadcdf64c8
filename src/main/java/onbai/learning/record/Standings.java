package onbai.learning.record;

import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import onbai.catalog.LiveCourse;
import onbai.platform.cache.Cache;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;

/** Finds a learner's standing. */
@Singleton
public record Standings(Sql sql, WorkResults results, Cache cache) {

    /** Every lesson view reads them all, so older ones are shown as done, without their text. */
    private static final int ANSWERS_KEPT = 300;

    private record Found(List<Long> items, List<Long> lessons, String answers) {}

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

    /** It holds the writer up, so that by the time of their reply the learner sees the change on every replica. */
    void forget(@Observes(during = TransactionPhase.AFTER_COMPLETION) WorkChanged change) {
        change.learners().stream()
                .map(learner -> cache.invalidate(key(learner.accountId(), learner.courseId()))
                        .subscribeAsCompletionStage())
                .toList()
                .forEach(CompletableFuture::join);
    }

    private static String key(long account, long course) {
        return "progress:" + account + ":" + course;
    }
}
