package onbai.learning.regrade;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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

    /**
     * An item's versions of its present type.
     *
     * @param drawsNumbers the seed is part of an answer, so the same text may be right for one student and wrong for another
     */
    public record Versions(LiveItem item, Set<Long> ids, boolean drawsNumbers) {}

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
        stream(
                versions(item),
                query("(select account_id from current_learner where course_id = (select :course))"),
                null,
                sink);
    }

    /** With a time, only the answers to questions that had been asked by then. */
    public void of(Versions versions, List<Long> accounts, @Nullable Instant until, Consumer<Group> sink) {
        stream(
                versions,
                query("(select unnest(:accounts) as account_id)").bindArray("accounts", Long.class, accounts),
                until,
                sink);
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

    private void stream(Versions versions, Query query, @Nullable Instant until, Consumer<Group> sink) {
        LiveItem item = versions.item();
        LiveCourse course = item.course();
        query.bindMap(Map.of("course", course.id(), "item", item.id(), "drawsNumbers", versions.drawsNumbers()))
                .bindArray("versions", Long.class, versions.ids())
                .bind("until", until);
        sql.stream(query, Row.class, row -> {
            var given = row.answer().given(course, itemVersions::get);
            sink.accept(
                    new Group(given, row.score(), row.inCheckpoint(), row.firstTry(), row.accounts(), row.numbers()));
        });
    }

    public Versions versions(LiveItem item) {
        Map<Long, Version> alike = Maps.filterValues(
                itemVersions.summariesOfItem(
                        item.id(),
                        version -> new Version(
                                version.type(),
                                new Showing(version, item.course().lang(), Vocabulary.EMPTY, 0).drawsNumbers())),
                version -> version.type().equals(item.content().type()));
        return new Versions(
                item, Set.copyOf(alike.keySet()), alike.values().stream().anyMatch(Version::drawsNumbers));
    }
}
