package onbai.learning.review;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.scheduling.Schedule;
import onbai.core.scheduling.StudyDay;
import onbai.learning.cards.CardsChanged;
import onbai.learning.record.ItemKey;
import onbai.learning.record.RecordOfWork;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** What a learner may do to an item's schedule by hand. Scores and progress stay as they are. */
@Singleton
public record AmendReview(Sql sql, RecordOfWork record, ReviewQueue queue, ReviewPlans plans, Clock clock) {
    /**
     * Takes back today's latest review of the item. Its first can go only if the queue brought it, and so will again.
     *
     * @param reviews how many the item had when the page was made, so that sending the form twice undoes one
     */
    void undo(Viewer learner, Reviewable item, int reviews) {
        ItemKey key = item.key(learner.id());
        record.change(learner.id(), recording -> {
            Instant now = clock.instant();
            Schedule schedule = recording.history(key).state().schedule();
            if (schedule == null
                    || schedule.reviews() != reviews
                    || (reviews < 2 && !cameAsNew(key))
                    || StudyDay.between(schedule.reviewedAt(), now, learner.zone()) > 0) {
                throw new Refusal(409, "review.nothingToUndo").leadingTo("/review", "web.review");
            }
            recording.undoReview(key, now);
        });
    }

    /** Of a course, only an item that has been reviewed or that the queue has brought. */
    void suspend(Viewer learner, Reviewable item) {
        ItemKey key = item.key(learner.id());
        record.change(learner.id(), recording -> {
            if (key.courseId() == null || recording.history(key).state().schedule() != null || cameAsNew(key)) {
                sql.update("insert into suspended_item values (:accountId, :itemId) on conflict do nothing")
                        .bindMethods(key)
                        .execute();
            }
        });
    }

    /** For cards that arrive suspended. The caller holds the learner's lock. */
    public void suspendCards(long account, List<Long> cards) {
        sql.update("insert into suspended_item select :account, unnest(:cards) on conflict do nothing")
                .bind("account", account)
                .bindArray("cards", Long.class, cards)
                .execute();
    }

    Optional<Reviewable> findSuspended(Viewer learner, long item) {
        return sql.query("""
                select item_id, course_id, deck_id, note_id
                from suspended_item left join item on item.id = item_id left join card on card.id = item_id
                where (suspended_item.account_id, item_id) = (:account, :item)""")
                .bindMap(Map.of("account", learner.id(), "item", item))
                .mapTo(Reviewable.Ref.class)
                .findOne()
                .flatMap(queue.reviewable(learner)::find);
    }

    void resume(Viewer learner, Reviewable item) {
        resume(learner.id(), List.of(item.id()));
        plans.reopen(learner.id());
    }

    void forgetDeleted(@Observes CardsChanged change) {
        if (!change.deleted().isEmpty()) {
            resume(change.account(), change.deleted());
        }
    }

    private void resume(long account, List<Long> items) {
        sql.update("delete from suspended_item where account_id = :account and item_id = any (:items)")
                .bind("account", account)
                .bindArray("items", Long.class, items)
                .execute();
    }

    private boolean cameAsNew(ItemKey key) {
        return sql.query(
                        "select exists (select from review_plan where account_id = :accountId and :itemId = any (new_ids))")
                .bindMethods(key)
                .mapTo(Boolean.class)
                .one();
    }
}
