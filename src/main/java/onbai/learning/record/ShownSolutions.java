package onbai.learning.record;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.platform.database.Sql;

/** Notes that a learner has looked at an exercise's solution, after which their programs for it are practice. */
@Singleton
public record ShownSolutions(Sql sql, RecordOfWork record, Clock clock) {

    public record Shown(long itemId, Instant shownAt) {}

    public List<Shown> to(long account, LiveCourse course) {
        return sql.query("""
                select item_id, shown_at from shown_solution join item on item.id = item_id
                where account_id = :account and course_id = :course""")
                .bindMap(Map.of("account", account, "course", course.id()))
                .mapTo(Shown.class)
                .list();
    }

    public boolean has(long account, LiveItem item) {
        return !among(List.of(account), item).isEmpty();
    }

    /** Those of these accounts that have looked. */
    public Set<Long> among(List<Long> accounts, LiveItem item) {
        return sql.query("select account_id from shown_solution where account_id = any (:accounts) and item_id = :item")
                .bindArray("accounts", Long.class, accounts)
                .bind("item", item.id())
                .mapTo(Long.class)
                .set();
    }

    public void add(long account, LiveItem item) {
        record.writeIfPresent(
                account,
                recording -> sql.update(
                                "insert into shown_solution values (:account, :item, :answers, :now) on conflict do nothing")
                        .bindMap(Map.of("account", account, "item", item.id(), "now", clock.instant()))
                        .bind(
                                "answers",
                                recording.history(ItemKey.of(account, item)).answers())
                        .execute());
    }
}
