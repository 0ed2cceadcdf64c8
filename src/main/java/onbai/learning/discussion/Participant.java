package onbai.learning.discussion;

import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Someone who reads one course's discussion.
 *
 * @param assisted the cohorts whose threads they look after as an assistant
 * @param cohortId null outside the class, too
 * @param quiet the course has discussion turned off
 */
public record Participant(
        @Nullable Viewer viewer,
        LiveCourse course,
        boolean instructor,
        boolean staff,
        List<Long> assisted,
        boolean inClass,
        @Nullable Long cohortId,
        boolean muted,
        boolean quiet) {

    /** 0 for a visitor. */
    public long id() {
        return viewer == null ? 0 : viewer.id();
    }

    public boolean isSignedIn() {
        return viewer != null;
    }

    public boolean mayWrite() {
        return isSignedIn() && !quiet && (staff || !muted);
    }

    public ZoneId zone() {
        return Viewer.zoneOf(Optional.ofNullable(viewer));
    }

    boolean moderates(DiscussionThread thread) {
        return instructor || (staff && (assisted.contains(thread.cohortId()) || thread.isAskedBy(this)));
    }

    /** Whether they stand where its asker stood. */
    boolean isBeside(DiscussionThread thread) {
        return isSignedIn() && inClass == thread.inClass() && Objects.equals(cohortId, thread.cohortId());
    }

    Viewer writer() {
        if (viewer == null) {
            throw Refusal.signInFirst();
        } else if (!mayWrite()) {
            throw new Refusal(403, quiet ? "discussion.off" : "discussion.muted");
        }
        return viewer;
    }
}
