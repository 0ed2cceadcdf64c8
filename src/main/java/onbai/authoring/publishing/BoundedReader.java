package onbai.authoring.publishing;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import onbai.catalog.store.CourseRow;
import onbai.core.course.Draft;
import onbai.core.markdown.ContentFolder;

/**
 * Reads a course that a request has brought, within the {@link HeapRoom} that is left. It parses one lesson at a time, which
 * bounds the memory and leaves the other processors to students.
 */
@Singleton
public class BoundedReader {
    private final HeapRoom room;

    /** Parallel streams stay in the pool that they start in. */
    private final ForkJoinPool oneThread = new ForkJoinPool(1);

    BoundedReader(HeapRoom room) {
        this.room = room;
    }

    /** Empty unless the folder holds this course and no other. */
    public Optional<Draft> read(ContentFolder folder, CourseRow course) {
        long bytes = room.forRevisionOf(course);
        return CompletableFuture.supplyAsync(() -> folder.readOne(bytes), oneThread)
                .join()
                .filter(draft -> draft.course().slug().equals(course.slug()));
    }
}
