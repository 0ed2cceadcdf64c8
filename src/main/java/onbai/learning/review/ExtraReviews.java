package onbai.learning.review;

import java.util.List;
import onbai.people.account.Viewer;

/** Items that a learner is to review before they fall due, beyond the cap. */
public interface ExtraReviews {

    /** The same all day, so it includes those that are done. */
    List<Long> today(Viewer learner, ReviewableItems reviewable);

    /** For each day from today, as things stand.  */
    List<List<Reviewable>> byDay(Viewer learner, ReviewableItems reviewable);
}
