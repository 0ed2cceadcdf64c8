package onbai.learning.discussion;

import java.time.Instant;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.course.Labelled;
import org.jspecify.annotations.Nullable;

/** A row of {@code thread}, which says what each part means. */
public record DiscussionThread(
        long id,
        long courseId,
        long lessonId,
        @Nullable Long itemId,
        String passage,
        String section,
        boolean passageLost,
        @Nullable Long askerId,
        Instant askedAt,
        boolean inClass,
        @Nullable Long cohortId,
        Audience audience,
        boolean confidential,
        boolean cleared,
        boolean problem,
        boolean answered) {

    public enum Audience implements Labelled {
        STAFF,
        /** Those who stand where its asker stood: in a cohort, in the class with none, or outside the class. */
        COHORT,
        ALL
    }

    public String url() {
        return "/threads/" + id;
    }

    boolean isAskedBy(Participant reader) {
        return askerId != null && askerId == reader.id();
    }

    /** Where it stands now. Empty once its item or its lesson has left the course. */
    Optional<Topic> topic(LiveCourse course) {
        return itemId == null
                ? course.findLesson(lessonId).map(lesson -> new Topic(lesson, null))
                : course.findItem(itemId).map(item -> new Topic(item.lesson(), item));
    }
}
