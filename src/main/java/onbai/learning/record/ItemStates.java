package onbai.learning.record;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.grading.Verdict;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Planner;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.Scheduler;
import onbai.core.standing.ItemState;
import onbai.people.account.Viewer;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** The table {@code item_state}. */
@Singleton
public record ItemStates(Sql sql) {

    record Wanted(@JsonUnwrapped ItemKey key, @Nullable String idempotencyKey) {}

    /** An {@link ItemState} with its schedule laid flat. */
    record Columns(
            int tries,
            boolean done,
            @Nullable Double firstScore,
            @Nullable Verdict lastVerdict,
            @Nullable List<String> lastAnswer,
            @Nullable Instant answeredAt,
            @Nullable Double stability,
            @Nullable Double difficulty,
            @Nullable Integer step,
            @Nullable Instant reviewedAt,
            @Nullable Instant due,
            int reviews,
            int lapses) {

        static Columns of(ItemState state) {
            Optional<Schedule> schedule = Optional.ofNullable(state.schedule());
            return new Columns(
                    state.tries(),
                    state.done(),
                    state.firstScore(),
                    state.lastVerdict(),
                    state.lastAnswer(),
                    state.answeredAt(),
                    schedule.map(it -> it.memory().stability()).orElse(null),
                    schedule.map(it -> it.memory().difficulty()).orElse(null),
                    schedule.map(Schedule::step).orElse(null),
                    schedule.map(Schedule::reviewedAt).orElse(null),
                    schedule.map(Schedule::due).orElse(null),
                    state.reviews(),
                    schedule.map(Schedule::lapses).orElse(0));
        }

        ItemState state() {
            Schedule schedule = stability == null || difficulty == null || reviewedAt == null || due == null
                    ? null
                    : new Schedule(new Memory(stability, difficulty), step, reviewedAt, due, reviews, lapses);
            return new ItemState(tries, done, firstScore, lastVerdict, lastAnswer, answeredAt, schedule);
        }
    }

    private record Found(
            @Nested ItemKey key,
            @Nested Columns columns,
            int answers,
            int lastReview,
            List<Double> parameters,
            double retention,
            String zone,
            boolean keyUsed) {

        History history() {
            var scheduler = new Scheduler(Fsrs.of(parameters), retention, ZoneId.of(zone));
            return new History(
                    columns.state(),
                    answers,
                    lastReview,
                    new Planner(scheduler, key.accountId(), key.itemId()),
                    keyUsed);
        }
    }

    private record Row(
            @JsonUnwrapped ItemKey key, @JsonUnwrapped Columns columns) {}

    public History history(Optional<Viewer> viewer, LiveItem item) {
        var key = ItemKey.of(viewer.map(Viewer::id).orElse(0L), item);
        return viewer.isEmpty() ? History.none(key) : history(key);
    }

    public History history(ItemKey key) {
        return requireNonNull(histories(List.of(new Wanted(key, null))).get(key));
    }

    public Map<ItemKey, History> of(List<ItemKey> keys) {
        return histories(keys.stream().map(key -> new Wanted(key, null)).toList());
    }

    /** Each join is a subquery, so that it stays a look-up whatever the planner believes of the tables. */
    Map<ItemKey, History> histories(List<Wanted> wanted) {
        return sql.query("""
                select wanted.account_id, wanted.course_id, wanted.item_id, state.*, parameters,
                       (select max(number) from answer where (account_id, item_id) = (wanted.account_id, wanted.item_id)) as answers,
                       (select max(number) from review where (account_id, item_id) = (wanted.account_id, wanted.item_id)) as last_review,
                       coalesce((select retention from review_setting where account_id = wanted.account_id), :retention) as retention,
                       coalesce((select zone from account where id = wanted.account_id), 'UTC') as zone,
                       (select true from answer
                        where (account_id, idempotency_key) = (wanted.account_id, wanted.idempotency_key)) as key_used
                from json_to_recordset(:wanted::json) wanted (account_id bigint, course_id bigint, item_id bigint, idempotency_key text)
                cross join model_in_force(wanted.course_id, wanted.account_id)
                left join lateral (
                    select tries, done, first_score, last_verdict, last_answer, answered_at,
                           stability, difficulty, step, reviewed_at, due, reviews, lapses
                    from item_state where (account_id, item_id) = (wanted.account_id, wanted.item_id) limit 1) state on true""")
                .bind("wanted", JsonRows.of(wanted))
                .bind("retention", Scheduler.DEFAULT_RETENTION)
                .mapTo(Found.class)
                .collect(toMap(Found::key, Found::history));
    }

    void save(Map<ItemKey, ItemState> states) {
        List<Row> rows = states.entrySet().stream()
                .map(state -> new Row(state.getKey(), Columns.of(state.getValue())))
                .toList();
        sql.update("""
                insert into item_state select * from json_populate_recordset(null::item_state, :rows::json)
                on conflict (account_id, item_id) do update
                set (tries, done, first_score, last_verdict, last_answer, answered_at,
                     stability, difficulty, step, reviewed_at, due, reviews, lapses)
                  = (excluded.tries, excluded.done, excluded.first_score, excluded.last_verdict, excluded.last_answer,
                     excluded.answered_at, excluded.stability, excluded.difficulty, excluded.step, excluded.reviewed_at,
                     excluded.due, excluded.reviews, excluded.lapses)""").bind("rows", JsonRows.of(rows)).execute();
    }
}
