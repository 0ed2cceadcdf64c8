package onbai.learning.regrade;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Grade;
import onbai.core.grading.Showing;
import onbai.core.grading.text.Vocabulary;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Reads a question's answers, grouped so that each is judged once however many gave it. It leaves out answers that were
 * shown instead of given, and those to a version of another type.
 */
@Singleton
public record GivenAnswers(Sql sql, ItemVersions itemVersions) {

    /**
     * All who gave one answer and stand at one score.
     *
     * @param numbers of their answers, one for each account
     */
    public record Group(
            GivenAnswer given,
            double score,
            boolean inCheckpoint,
            boolean firstTry,
            List<Long> accounts,
            List<Long> numbers) {

        public Optional<Grade> rejudge(Item key) {
            return given.rejudge(key, score);
        }
    }

    private record Version(String type, boolean drawsNumbers) {}

    private record Row(
            @Nested StoredAnswer answer,
            double score,
            boolean inCheckpoint,
            boolean firstTry,
            List<Long> accounts,
            List<Long> numbers) {}

    /** Of everyone whom a regrade covers. */
    public void ofLearners(LiveItem item, Consumer<Group> sink) {
        stream(item, query("(select account_id from current_learner where course_id = (select :course))"), null, sink);
    }

    /** With a time, only the answers to questions that had been asked by then. */
    public void of(LiveItem item, List<Long> accounts, @Nullable Instant until, Consumer<Group> sink) {
        stream(
                item,
                query("(select unnest(:accounts) as account_id)").bindArray("accounts", Long.class, accounts),
                until,
                sink);
    }

    /** Whether the seed is part of an answer, so that the same text may be right for one student and wrong for another. */
    public boolean drawsNumbers(LiveItem item) {
        return drawsNumbers(versions(item));
    }

    private static boolean drawsNumbers(Map<Long, Version> versions) {
        return versions.values().stream().anyMatch(Version::drawsNumbers);
    }

    /** {@code offset 0} keeps it to a look-up for each learner, whatever the planner believes of the tables. */
    private Query query(String learners) {
        return sql.query("""
                select item_version_id, case when :drawsNumbers then seed else 0 end as seed, parts, score,
                       attempt_id is not null as in_checkpoint, first_try,
                       array_agg(account_id) as accounts, array_agg(number::bigint) as numbers
                from (select given.* from %s learner, lateral (
                      select * from judged_answer where (account_id, item_id) = (learner.account_id, :item) offset 0) given) given
                where not revealed and score is not null and item_version_id = any (:versions)
                  and (:until::timestamptz is null
                       or coalesce((select started_at from checkpoint_attempt where id = attempt_id), answered_at) <= :until)
                group by 1, 2, 3, 4, 5, 6""".formatted(learners));
    }

    private void stream(LiveItem item, Query query, @Nullable Instant until, Consumer<Group> sink) {
        LiveCourse course = item.course();
        Map<Long, Version> versions = versions(item);
        query.bindMap(Map.of("course", course.id(), "item", item.id(), "drawsNumbers", drawsNumbers(versions)))
                .bindArray("versions", Long.class, versions.keySet())
                .bind("until", until);
        sql.stream(query, Row.class, row -> {
            var given = row.answer().given(course, itemVersions::get);
            sink.accept(
                    new Group(given, row.score(), row.inCheckpoint(), row.firstTry(), row.accounts(), row.numbers()));
        });
    }

    /** Those of its present type. */
    private Map<Long, Version> versions(LiveItem item) {
        return Maps.filterValues(
                itemVersions.summariesOfItem(
                        item.id(),
                        version -> new Version(
                                version.type(),
                                new Showing(version, item.course().lang(), Vocabulary.EMPTY, 0).drawsNumbers())),
                version -> version.type().equals(item.content().type()));
    }
}
