package onbai.teaching.report;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/** Brings totals up to date when someone is about to read them, so that an answer pays nothing for reports. */
@Singleton
class Recount {
    private final CountStudents count;
    private final Catalog catalog;
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final Set<Long> coursesUnderWay = ConcurrentHashMap.newKeySet();

    Recount(CountStudents count, Catalog catalog) {
        this.count = count;
        this.catalog = catalog;
    }

    /** Counts one batch of the students in view, and leaves any others to the background. */
    Report report(Classroom room) {
        Syllabus syllabus = Syllabus.of(room.course());
        long course = room.course().id();
        boolean behind = count.batch(syllabus, room.cohortId(), null);
        if (behind && coursesUnderWay.add(course)) {
            background.execute(() -> catchUp(course));
        }
        return new Report(room, syllabus, behind);
    }

    /** For a page that reads the totals of this student alone. */
    Report one(Classroom room, long student) {
        Syllabus syllabus = Syllabus.of(room.course());
        count.batch(syllabus, room.cohortId(), student);
        return new Report(room, syllabus, false);
    }

    /** Waits until all the students in view have been counted. */
    Report complete(Classroom room) {
        if (!all(room.course(), room.cohortId())) {
            throw Refusal.unavailable();
        }
        return new Report(room, Syllabus.of(room.course()), false);
    }

    /** Counts a whole course ahead of its first report. */
    void all(LiveCourse course) {
        all(course, null);
    }

    /** Gives up, returning false, for a newer revision, whose totals it would otherwise keep overwriting. */
    private boolean all(LiveCourse course, @Nullable Long cohort) {
        Syllabus syllabus = Syllabus.of(course);
        while (count.batch(syllabus, cohort, null)) {
            if (catalog.find(course.id()).filter(course::equals).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private void catchUp(long course) {
        try {
            catalog.find(course).ifPresent(this::all);
        } catch (RuntimeException failure) {
            if (!background.isShutdown()) {
                Log.warn("Could not count a course's students; the next report tries again", failure);
            }
        } finally {
            coursesUnderWay.remove(course);
        }
    }

    void stop(@Observes ShutdownEvent event) {
        background.shutdownNow();
    }
}
