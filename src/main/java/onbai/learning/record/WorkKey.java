package onbai.learning.record;

import org.jspecify.annotations.Nullable;

/** One learner and one piece of work, as the tables name it. */
record WorkKey(
        long accountId,
        long courseId,
        Work.Kind kind,
        @Nullable Long lessonId,
        @Nullable Long itemId) {

    static WorkKey of(long account, long course, Work work) {
        return new WorkKey(account, course, work.kind(), work.lessonId(), work.itemId());
    }
}
