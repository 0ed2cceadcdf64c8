package onbai.catalog;

import java.util.Map;
import onbai.course.Course;

/**
 * One publish of a course, as it is stored.
 *
 * @param lessons the identity of each lesson, by slug
 * @param items the identity and version of each item, by public id
 */
public record Revision(Course course, Map<String, Long> lessons, Map<String, ItemVersion> items) {

    public record ItemVersion(long item, long version) {}
}
