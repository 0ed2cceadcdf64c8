package onbai.learning.record;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.core.scheduling.Planner;
import onbai.core.standing.Answer;
import onbai.core.standing.Attempt;
import onbai.core.standing.ItemState;
import onbai.core.standing.JudgedAnswer;
import onbai.core.standing.Review;
import onbai.core.standing.ScoreOverride;
import onbai.core.standing.WorkResult;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** Reads the logs, and hands them to the rules in {@code core.standing}. */
@Singleton
record Replay(Sql sql) {

    private record LoggedAnswer(
            @Nested ItemKey key,
            @Nested JudgedAnswer answer,
            @Nullable Long checkpoint) {}

    private record LoggedReview(@Nested ItemKey key, @Nested Review review) {}

    private record LoggedAttempt(
            @Nested WorkKey key, @Nested Attempt attempt) {}

    private record LoggedOverride(
            @Nested WorkKey key, @Nested ScoreOverride override) {}

    /**
     * Each item's state, unless it has only ever been run. {@code partOf} is told of the work that its answers count in.
     * A state keeps only the text of the last try, so no other is read.
     */
    Map<ItemKey, ItemState> items(Set<ItemKey> keys, Function<ItemKey, Planner> planners, Consumer<WorkKey> partOf) {
        ListMultimap<ItemKey, JudgedAnswer> answers = ArrayListMultimap.create();
        Set<ItemKey> run = new HashSet<>();
        sql.query("""
                select wanted.*, given.*, (select lesson_id from checkpoint_attempt where id = attempt_id) as checkpoint
                from json_to_recordset(:keys::json) wanted (account_id bigint, course_id bigint, item_id bigint),
                lateral (select number, kind, first_try, attempt_id, answered_at, verdict, score,
                                case when number = max(number) filter (where attempt_id is null and kind in ('question', 'card')) over ()
                                     then parts else '{}' end as parts
                         from judged_answer where (account_id, item_id) = (wanted.account_id, wanted.item_id)) given
                order by number""").bind("keys", JsonRows.of(keys)).mapTo(LoggedAnswer.class).forEach(logged -> {
            ItemKey key = logged.key();
            Answer.Kind kind = logged.answer().kind();
            if (kind.isWork()) {
                run.add(key);
                partOf.accept(key.in(Work.of(kind, key.itemId())));
            } else {
                answers.put(key, logged.answer());
                Optional.ofNullable(logged.checkpoint())
                        .ifPresent(lesson -> partOf.accept(key.in(Work.checkpoint(lesson))));
            }
        });
        ListMultimap<ItemKey, Review> reviews = reviews(keys);
        return Maps.toMap(
                Sets.union(answers.keySet(), Sets.difference(keys, run)),
                key -> ItemState.replay(answers.get(key), reviews.get(key), planners.apply(key)));
    }

    /** Those that were not undone, in the order of time. */
    ListMultimap<ItemKey, Review> reviews(Set<ItemKey> keys) {
        ListMultimap<ItemKey, Review> reviews = ArrayListMultimap.create();
        sql.query("""
                select course_id, given.*
                from json_to_recordset(:keys::json) wanted (account_id bigint, course_id bigint, item_id bigint),
                lateral (select * from standing_review
                         where (account_id, item_id) = (wanted.account_id, wanted.item_id) offset 0) given
                order by reviewed_at, rating, number""")
                .bind("keys", JsonRows.of(keys))
                .mapTo(LoggedReview.class)
                .forEach(logged -> reviews.put(logged.key(), logged.review()));
        return reviews;
    }

    /** A program that the runner lost is no attempt, nor is written work that was replaced before it had a mark. */
    ListMultimap<WorkKey, Attempt> attempts(Set<WorkKey> keys) {
        ListMultimap<WorkKey, Attempt> attempts = ArrayListMultimap.create();
        sql.query("""
                select * from json_to_recordset(:keys::json)
                    wanted (account_id bigint, course_id bigint, kind text, lesson_id bigint, item_id bigint),
                lateral (select submitted_at as handed_in_at, pass_mark, counts,
                                        array(select score from judged_answer where attempt_id = id order by item_id) as scores,
                                        array(select points from checkpoint_question where attempt_id = id order by item_id) as points
                         from checkpoint_attempt
                         where (account_id, lesson_id) = (wanted.account_id, wanted.lesson_id) and submitted_at is not null
                         union all
                         select answered_at, case wanted.kind when 'written' then :handedIn else :all end,
                                coalesce(number <= answers_before, true), array[score], array[1::float8]
                                 from judged_answer left join shown_solution using (account_id, item_id)
                         where (account_id, item_id, kind) = (wanted.account_id, wanted.item_id, wanted.kind)
                           and verdict is distinct from 'unreadable'
                           and (wanted.kind <> 'written' or score is not null or not exists (
                               select from answer later where (later.account_id, later.item_id) = (wanted.account_id, wanted.item_id)
                                 and later.number > judged_answer.number)) offset 0) attempts""")
                .bind("keys", JsonRows.of(keys))
                .bind("all", Attempt.ALL)
                .bind("handedIn", Attempt.HANDED_IN)
                .mapTo(LoggedAttempt.class)
                .forEach(logged -> attempts.put(logged.key(), logged.attempt()));
        return attempts;
    }

    Map<WorkKey, WorkResult> work(Set<WorkKey> keys) {
        ListMultimap<WorkKey, Attempt> attempts = attempts(keys);
        Map<WorkKey, ScoreOverride> overrides = sql.query("""
                select * from json_to_recordset(:keys::json)
                    wanted (account_id bigint, course_id bigint, kind text, lesson_id bigint, item_id bigint),
                lateral (select score, passes, reason, judged_by, judged_at from judgement
                         where account_id = wanted.account_id and source = 'override' and wanted.kind <> 'lab'
                           and (lesson_id = wanted.lesson_id or item_id = wanted.item_id)
                         order by id desc limit 1) latest""")
                .bind("keys", JsonRows.of(keys))
                .mapTo(LoggedOverride.class)
                .collect(toMap(LoggedOverride::key, LoggedOverride::override));
        return Maps.toMap(keys, key -> WorkResult.of(attempts.get(key), overrides.get(key)));
    }
}
