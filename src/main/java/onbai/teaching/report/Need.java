package onbai.teaching.report;

import com.google.common.collect.Maps;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import onbai.core.course.Labelled;
import org.jspecify.annotations.Nullable;

/** Why a student may need help, the most pressing first. */
public enum Need implements Labelled {
    /** The amount is how many lessons are overdue, and the lesson is the first of them. */
    BEHIND,
    /** Has not finished, and has done nothing for a week. */
    AWAY,
    /** Has tried a checkpoint and not passed. The amount is their score. */
    CHECKPOINT,
    /** The same, for a code exercise. */
    CODE,
    /** The amount is how often they have tried a question without getting it right. */
    STUCK,
    /** The amount is their first-try accuracy. */
    GUESSING,
    /** The amount is their recall. */
    FORGETTING;

    static final int STUCK_AFTER_TRIES = 3;
    static final int FEWEST_ANSWERS_TO_JUDGE = 10;
    static final double LOW_ACCURACY = 0.5;
    static final double LOW_RECALL = 0.7;

    private static final Map<String, Need> BY_LABEL = Maps.uniqueIndex(List.of(values()), Need::label);

    /** It moves once a day, as totals do. */
    static Instant awayIfSilentSince(Instant now) {
        return now.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(7));
    }

    public String titleKey() {
        return "report.need_" + label();
    }

    /** The gradebook of those who have it. */
    public String page() {
        return new Listing("", this, false, "active", true).on("/gradebook");
    }

    public static @Nullable Need of(@Nullable String label) {
        return BY_LABEL.get(label);
    }
}
