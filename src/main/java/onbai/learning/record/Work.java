package onbai.learning.record;

import onbai.catalog.LiveItem;
import onbai.core.course.Labelled;
import onbai.core.standing.Answer;
import org.jspecify.annotations.Nullable;

/**
 * Something that is marked as a whole instead of reviewed.
 *
 * @param id the identity of a checkpoint's lesson, or of the item
 */
public record Work(Kind kind, long id) {

    public enum Kind implements Labelled {
        CHECKPOINT,
        CODE,
        LAB,
        WRITTEN,
        /** A column that an instructor added, whose id is from the same series as an item's. */
        ELSEWHERE
    }

    public static Work checkpoint(long lesson) {
        return new Work(Kind.CHECKPOINT, lesson);
    }

    /** For an item that is work. */
    public static Work of(LiveItem item) {
        return of(item.kind(), item.id());
    }

    static Work of(Answer.Kind kind, long item) {
        return new Work(Kind.valueOf(kind.name()), item);
    }

    /** Labs never count in the grade. */
    public boolean isGraded() {
        return kind != Kind.LAB;
    }

    /** Otherwise it is done once it is handed in, or has a score. */
    public boolean canBeFailed() {
        return kind == Kind.CHECKPOINT || kind == Kind.CODE;
    }

    /** Its part of an address. */
    public String path() {
        return kind.label() + "/" + id;
    }

    public @Nullable Long lessonId() {
        return kind == Kind.CHECKPOINT ? id : null;
    }

    public @Nullable Long itemId() {
        return kind == Kind.CHECKPOINT ? null : id;
    }
}
