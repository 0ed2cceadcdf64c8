package onbai.catalog;

import java.util.List;
import onbai.core.course.Course;

/**
 * One publish of a course, as it is stored. The lessons' texts are {@link Parts}, which revisions share.
 *
 * @param course without its lessons
 * @param lessons in reading order
 */
public record Revision(Course course, List<StoredLesson> lessons) {

    /**
     * One lesson.
     *
     * @param id its identity
     * @param head the digest of its {@link LessonText#head}
     * @param body the digest of its body
     * @param items in the order of the head's
     */
    public record StoredLesson(long id, String head, String body, List<ItemVersion> items) {}

    public record ItemVersion(long item, long version) {}
}
