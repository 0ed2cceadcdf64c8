package onbai.authoring.publishing;

import jakarta.inject.Singleton;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.Identities;

/** How large a revision this replica can take in beside the courses that it serves, and still serve them. */
@Singleton
public record HeapRoom(Catalog catalog, Identities identities) {
    /** Of the heap. The rest is for the framework, rendered pages, requests, and the lesson that is being parsed. */
    private static final double FOR_COURSES = 0.65;

    /** What planning takes for each identity and former name that a course has had. */
    private static final int BYTES_PER_KNOWN = 700;

    /** In the bytes of a {@link onbai.core.course.Footprint}. */
    public long forRevisionOf(CourseRow course) {
        return forNewCourse() - BYTES_PER_KNOWN * identities.count(course.id());
    }

    public long forNewCourse() {
        long held = catalog.courses().stream().mapToLong(LiveCourse::heldBytes).sum();
        return (long) (FOR_COURSES * Runtime.getRuntime().maxMemory()) - held;
    }
}
