package onbai.learning.record;

import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;

/**
 * Something that is marked as a whole instead of reviewed: a checkpoint, a code exercise or a lab.
 *
 * @param kind {@code checkpoint}, or the item's type
 * @param subject the identity of the checkpoint's lesson, or of the item
 */
public record Work(LiveCourse course, String kind, long subject) {
    public static final String CHECKPOINT = "checkpoint";
    public static final String CODE = "code";

    /** Labs never count in the grade. */
    public boolean isGraded() {
        return kind.equals(CHECKPOINT) || kind.equals(CODE);
    }

    public static Work of(LiveLesson checkpoint) {
        return new Work(checkpoint.course(), CHECKPOINT, checkpoint.id());
    }

    public static Work of(LiveItem item) {
        return new Work(item.course(), item.content().type(), item.id());
    }
}
