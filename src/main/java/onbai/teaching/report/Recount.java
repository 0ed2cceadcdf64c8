package onbai.teaching.report;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import onbai.catalog.LiveCourse;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jspecify.annotations.Nullable;

/** Brings totals up to date when someone is about to read them, so that an answer pays nothing for reports. */
@Singleton
public class Recount {
    /** An archived cohort is counted apart from the rest of its course. */
    private record Scope(long course, @Nullable Long archivedCohort) {}

    private final CountStudents count;
    private final AddUpClass addUp;
    private final Clock clock;
    private final Syllabuses syllabuses;
    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final Set<Scope> underWay = ConcurrentHashMap.newKeySet();

    Recount(CountStudents count, AddUpClass addUp, Clock clock, Syllabuses syllabuses) {
        this.count = count;
        this.addUp = addUp;
        this.clock = clock;
        this.syllabuses = syllabuses;
    }

    /** Counts one batch of the students in view, and leaves any others to the background. */
    public ClassSummary summary(Classroom room) {
        Syllabus syllabus = syllabuses.of(room.course(), room.cohort());
        var scope = new Scope(room.course().id(), room.isArchived() ? room.cohortId() : null);
        Instant now = clock.instant();
        var behind = new AtomicBoolean();
        ClassSums sums = addUp.of(
                syllabus, room.cohortId(), now, stale -> behind.set(count.batch(syllabus, room.cohortId(), stale)));
        if (behind.get() && underWay.add(scope)) {
            background.execute(() -> catchUp(scope, syllabus));
        }
        return new ClassSummary(new ClassReport(room, syllabus, behind.get()), sums, now);
    }

    /** For a page that reads the totals of this student alone. */
    public ClassReport one(Classroom room, long student) {
        Syllabus syllabus = syllabuses.of(room.course(), room.cohort());
        count.batch(syllabus, room.cohortId(), List.of(student));
        return new ClassReport(room, syllabus, false);
    }

    /** For a request that only asks who is a student, and reads no totals. */
    public ClassReport uncounted(Classroom room) {
        return new ClassReport(room, syllabuses.of(room.course(), room.cohort()), true);
    }

    /** Waits until all the students in view have been counted. */
    public ClassReport complete(Classroom room) {
        Syllabus syllabus = syllabuses.of(room.course(), room.cohort());
        if (!all(syllabus, room.cohortId())) {
            throw Refusal.unavailable();
        }
        return new ClassReport(room, syllabus, false);
    }

    /** Counts and adds up a whole course ahead of its first report. */
    void all(LiveCourse course) {
        Syllabus syllabus = syllabuses.of(course, null);
        if (all(syllabus, null)) {
            addUp.of(syllabus, null, clock.instant(), stale -> count.batch(syllabus, null, stale));
        }
    }

    /** Gives up, returning false, for a newer revision or newer dates, whose totals it would otherwise keep overwriting. */
    private boolean all(Syllabus syllabus, @Nullable Long cohort) {

        while (count.batch(syllabus, cohort, List.of())) {
            if (syllabuses.isOutdated(syllabus)) {
                return false;
            }
        }
        return true;
    }

    private void catchUp(Scope scope, Syllabus syllabus) {
        try {
            all(syllabus, scope.archivedCohort());
        } catch (RuntimeException failure) {
            if (!background.isShutdown()) {
                Log.warn("Could not count a course's students; the next report tries again", failure);
            }
        } finally {
            underWay.remove(scope);
        }
    }

    void stop(@Observes ShutdownEvent event) {
        background.shutdownNow();
    }
}
