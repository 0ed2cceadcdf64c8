package onbai.learning.record;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.core.standing.Review;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/**
 * The one writer of the record. A write locks its learners' accounts, adds to the logs, derives what follows and fires
 * {@link WorkChanged}, all in one transaction. Deleting an account starts with the same lock, and nothing else of a
 * learner's is locked before it, so their answers, undos, regrades and deletion take turns and cannot deadlock.
 */
@Singleton
public record RecordOfWork(
        Sql sql, ItemStates states, WorkResults results, Replay replay, Event<WorkChanged> workChanged) {

    /** Refuses, as for an ended session, if the account is gone. */
    public <T> T write(long account, Function<Recording, T> work) {
        return sql.inTransaction(() -> {
            if (lock(List.of(account), "").isEmpty()) {
                throw Refusal.sessionEnded();
            }
            var recording = new Recording(states, replay);
            T result = work.apply(recording);
            store(recording);
            return result;
        });
    }

    /** As {@link #write}, for work that has no result. */
    public void change(long account, Consumer<Recording> work) {
        write(account, recording -> {
            work.accept(recording);
            return recording;
        });
    }

    /** Does nothing if the account is gone. */
    public void writeIfPresent(long account, Consumer<Recording> work) {
        writeAll(List.of(account), (recording, present) -> present.forEach(unused -> work.accept(recording)));
    }

    /** {@code work} is told which of the accounts are still there. */
    public void writeAll(List<Long> accounts, BiConsumer<Recording, Set<Long>> work) {
        writeLocked(accounts, "", work);
    }

    /** Own cards take their history with them, as an account does. Call it inside a {@link #write} of their learner. */
    public void eraseCards(long account, List<Long> cards) {
        sql.query("""
                        with states as (delete from item_state where account_id = :account and item_id = any (:cards)),
                             reviews as (delete from review where account_id = :account and item_id = any (:cards) returning *)
                        select * from reviews order by reviewed_at limit 1""")
                .bind("account", account)
                .bindArray("cards", Long.class, cards)
                .mapTo(Review.class)
                .findOne()
                .ifPresent(oldest -> workChanged.fire(new WorkChanged(List.of(), Map.of(account, oldest))));
    }

    /** Waits for nobody. {@code work} is told which accounts were free. */
    void writeIfFree(List<Long> accounts, BiConsumer<Recording, Set<Long>> work) {
        writeLocked(accounts, " skip locked", work);
    }

    private void writeLocked(List<Long> accounts, String waiting, BiConsumer<Recording, Set<Long>> work) {
        sql.useTransaction(() -> {
            var recording = new Recording(states, replay);
            work.accept(recording, lock(accounts, waiting));
            store(recording);
        });
    }

    private Set<Long> lock(List<Long> accounts, String waiting) {
        return sql.query("select id from account where id = any (:accounts) order by id for no key update" + waiting)
                .bindArray("accounts", Long.class, accounts)
                .mapTo(Long.class)
                .set();
    }

    private void store(Recording recording) {
        if (recording.changed.isEmpty() && recording.advanced.isEmpty() && recording.itemsToReplay.isEmpty()) {
            return;
        }
        recording.rows.append(sql);
        if (!recording.itemsToReplay.isEmpty()) {
            recording.load(recording.itemsToReplay);
            recording.advanced.putAll(replay.items(
                    recording.itemsToReplay, key -> recording.history(key).planner(), recording.workToReplay::add));
        }
        if (!recording.advanced.isEmpty()) {
            states.save(recording.advanced);
        }
        if (!recording.workToReplay.isEmpty()) {
            results.save(replay.work(recording.workToReplay));
        }
        workChanged.fire(new WorkChanged(List.copyOf(recording.changed.values()), recording.rows.oldestReviews()));
    }
}
