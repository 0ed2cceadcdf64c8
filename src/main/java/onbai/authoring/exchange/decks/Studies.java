package onbai.authoring.exchange.decks;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import onbai.authoring.exchange.anki.AnkiNote;
import onbai.core.scheduling.Memory;
import onbai.core.scheduling.Schedule;
import onbai.core.standing.Review;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Reads where a learner stands with items or cards, and their whole logs, for an export. */
@Singleton
public record Studies(Sql sql) {

    private record Logged(long itemId, @Nested Review review) {}

    private record Scheduled(
            long itemId,
            @Nested Memory memory,
            @Nullable Integer step,
            Instant reviewedAt,
            Instant due,
            int reviews,
            int lapses) {

        Schedule schedule() {
            return new Schedule(memory, step, reviewedAt, due, reviews, lapses);
        }
    }

    /** It answers for each of the ids. */
    public Function<Long, AnkiNote.Study> of(long account, List<Long> ids) {
        ListMultimap<Long, Review> logs = ArrayListMultimap.create();
        rows("standing_review", " order by reviewed_at, rating, number", account, ids)
                .mapTo(Logged.class)
                .forEach(logged -> logs.put(logged.itemId(), logged.review()));
        Map<Long, Schedule> schedules = rows("scheduled_item", "", account, ids)
                .mapTo(Scheduled.class)
                .collect(toMap(Scheduled::itemId, Scheduled::schedule));
        Set<Long> suspended = rows("suspended_item", "", account, ids)
                .map((row, context) -> row.getLong("item_id"))
                .set();
        return id -> new AnkiNote.Study(schedules.get(id), logs.get(id), suspended.contains(id));
    }

    /** As look-ups, whatever the planner believes of a learner who has just uploaded a deck. */
    private Query rows(String table, String order, long account, List<Long> ids) {
        return sql.query("""
                        select found.* from unnest(:ids) wanted,
                            lateral (select * from %s where (account_id, item_id) = (:account, wanted) offset 0) found%s""".formatted(table, order)).bind("account", account).bindArray("ids", Long.class, ids);
    }
}
