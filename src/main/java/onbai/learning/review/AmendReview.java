package onbai.learning.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.scheduling.StudyDay;
import onbai.learning.record.Enrolments;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.web.Refusal;

/** What a learner may do to an item's schedule by hand. Scores and progress stay as they are. */
@Singleton
class AmendReview {
    private final Database database;
    private final DayPlans plans;
    private final Enrolments enrolments;
    private final Clock clock;

    AmendReview(Database database, DayPlans plans, Enrolments enrolments, Clock clock) {
        this.database = database;
        this.plans = plans;
        this.enrolments = enrolments;
        this.clock = clock;
    }

    /**
     * Takes back today's latest review of the item, if it had one before.
     *
     * @param reviews how many the item had when the page was made, so that sending the form twice undoes one
     */
    void undo(Viewer learner, LiveItem item, int reviews) {
        Instant now = clock.instant();
        database.inTransaction(() -> {
            int undone = database.update(
                    """
                    with log as (select * from review_log where (account_id, item_id) = (?, ?) order by number desc limit 2),
                    latest as (select * from log order by number desc limit 1),
                    restored as (
                      update learner_item state
                      set (stability, difficulty, step, due, reviewed_at, reviews, lapses)
                        = (earlier.stability, earlier.difficulty, earlier.step, earlier.due, earlier.answered_at,
                           reviews - 1, lapses - (latest.rating = 1 and earlier.step is null)::integer)
                      from latest join log earlier on earlier.number < latest.number
                      where (state.account_id, state.course_id, state.item_id) = (latest.account_id, ?, latest.item_id)
                        and reviews = ? and latest.study_day = ?
                      returning latest.account_id, latest.item_id, latest.number)
                    insert into undone_review (account_id, item_id, number, undone_at) select *, ? from restored""", learner.id(), item.id(), item.course().id(), reviews, StudyDay.of(now, learner.zone()), now);
            if (undone == 0) {
                throw new Refusal(409, "review.nothingToUndo").leadingTo("/review", "web.review");
            }
            enrolments.changed(item.course(), List.of(learner.id()));
            return undone;
        });
    }

    void suspend(Viewer learner, LiveItem item, boolean suspended) {
        database.update(
                "update learner_item set suspended = ? where (account_id, course_id, item_id) = (?, ?, ?)",
                suspended,
                learner.id(),
                item.course().id(),
                item.id());
        if (!suspended) {
            plans.reopen(learner, 0);
        }
    }
}
