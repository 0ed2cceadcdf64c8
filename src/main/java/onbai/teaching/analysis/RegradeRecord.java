package onbai.teaching.analysis;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.regrade.StoredAnswer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** Who regraded a question, and which scores that changed. */
@Singleton
public record RegradeRecord(Sql sql, ItemVersions versions) {

    private static final int MOST_LISTED = 20;

    /** {@code instructor} is null once their account is gone. */
    public record Order(@Nullable String instructor, Instant at, String state, int raised, int lowered) {}

    /** One changed score, or one that would change. Someone who has left the class has no page. */
    public record Line(Person person, RegradePreview.Change change) {}

    public record Person(long id, String name, boolean inClass) {

        public String page() {
            return "/students/" + id;
        }
    }

    private record Made(
            long accountId, @Nested StoredAnswer answer, boolean inCheckpoint, double scoreBefore, double score) {}

    /** Newest first. */
    List<Order> of(LiveItem item) {
        return sql.query("""
                select name as instructor, ordered_at as at, state, raised, lowered
                from regrade left join account on account.id = ordered_by, lateral (
                    select count(*) filter (where score > score_before) as raised,
                           count(*) filter (where score < score_before) as lowered
                    from judgement where regrade_id = regrade.id) changed
                where item_id = :item order by regrade.id desc limit :most""")
                .bindMap(Map.of("item", item.id(), "most", MOST_LISTED))
                .mapTo(Order.class)
                .list();
    }

    /** How many open attempts ask the question by another key than today's, and have no full regrade waiting for them. */
    int attemptsUnderWay(LiveItem item) {
        return sql.query("""
                select count(*) from checkpoint_attempt attempt
                join checkpoint_question question on attempt_id = attempt.id
                join item_version asked on asked.id = question.item_version_id
                join item_version live on live.id = :version
                where (course_id, question.item_id) = (:course.id, :id) and submitted_at is null
                  and asked.key_digest <> live.key_digest and not exists (
                    select from regrade join item_version ordered on ordered.id = regrade.item_version_id
                    where (regrade.item_id, ordered.key_digest) = (:id, live.key_digest) and not only_raise
                      and ordered_at >= started_at)""").bindMethods(item).mapTo(Integer.class).one();
    }

    /** The first of the scores that the item's regrades have changed, newest first. */
    List<Line> made(LiveItem item) {
        List<Made> made = sql.query("""
                select changed.* from regrade, lateral (
                    select account_id, item_version_id, seed, parts, attempt_id is not null as in_checkpoint, score_before, score
                    from judgement join answer using (account_id, item_id)
                    where regrade_id = regrade.id and number = answer_number and kind = 'question' limit :most) changed
                where regrade.item_id = :item order by regrade.id desc limit :most""")
                .bindMap(Map.of("item", item.id(), "most", RegradePreview.MOST_LISTED))
                .mapTo(Made.class)
                .list();
        return named(
                item.course(),
                made.stream()
                        .map(row -> new RegradePreview.Change(
                                row.accountId(),
                                row.answer().given(item.course(), versions::get).inWords(),
                                row.inCheckpoint(),
                                row.scoreBefore(),
                                row.score()))
                        .toList());
    }

    List<Line> named(LiveCourse course, List<RegradePreview.Change> changes) {
        Map<Long, Person> people = sql.query("""
                select id, name, exists (select from student where (course_id, account_id) = (:course, id)) as in_class
                from account where id = any (:accounts)""")
                .bind("course", course.id())
                .bindArray("accounts", Long.class, Lists.transform(changes, RegradePreview.Change::student))
                .mapTo(Person.class)
                .collect(toMap(Person::id, person -> person));
        return changes.stream()
                .flatMap(change ->
                        Stream.ofNullable(people.get(change.student())).map(person -> new Line(person, change)))
                .toList();
    }
}
