package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.practice.EnterReview;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;

/** Once a student has earned a checkpoint's keys, the items that they were asked enter their review. */
@Singleton
class ShowKeys {
    private final Database database;
    private final Sittings sittings;
    private final EnterReview review;

    ShowKeys(Database database, Sittings sittings, EnterReview review) {
        this.database = database;
        this.sittings = sittings;
        this.review = review;
    }

    void ifDue(Candidacy candidacy, LiveCourse course) {
        if (!candidacy.keysDue()) {
            return;
        }
        // Newest first, so that an item asked twice is scheduled by the later answer.
        for (Sitting sitting : Lists.reverse(candidacy.sittings())) {
            if (!sitting.keysShown()) {
                database.inTransaction(() -> show(candidacy.student(), course, sitting));
            }
        }
    }

    private int show(Viewer student, LiveCourse course, Sitting sitting) {
        int shown = database.update("update checkpoint_attempt set keys_shown = true where id = ?", sitting.id());
        for (Asked asked : sittings.questions(sitting.id())) {
            course.findItem(asked.item())
                    .map(live -> new LiveItem(live.lesson(), asked.item(), asked.version(), asked.content()))
                    .ifPresent(item ->
                            review.enter(student, item, asked.seed(), asked.answer(), requireNonNull(asked.grade())));
        }
        return shown;
    }
}
