package onbai.teaching.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.GradedWork;
import onbai.learning.record.Work;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a course's reports.
 *
 * @param archivedCohort the cohort whose frozen columns these are; null for all the others
 * @param graded the work that has points, in reading order
 * @param digest changes when lessons or items are added, removed, moved, reweighted or given other dates
 */
public record Syllabus(
        LiveCourse course, @Nullable Cohort archivedCohort, List<GradedWork> graded, long datesVersion, long digest) {

    static Syllabus of(LiveCourse course, @Nullable Cohort archivedCohort, List<GradedWork> work, long datesVersion) {
        Hasher digest = Hashing.murmur3_128().newHasher().putLong(datesVersion);
        if (archivedCohort != null) {
            digest.putString(String.valueOf(archivedCohort.archivedAt()), UTF_8);
        }
        for (LiveLesson lesson : course.lessons()) {
            digest.putLong(-lesson.id()).putBoolean(lesson.isCheckpoint());
            lesson.items()
                    .forEach(item ->
                            digest.putLong(item.id()).putString(item.text().type(), UTF_8));
        }
        work.forEach(one -> digest.putLong(one.work().id())
                .putDouble(one.points())
                .putString(one.group().toString(), UTF_8));
        return new Syllabus(
                course,
                archivedCohort,
                work.stream().filter(one -> !one.isPractice()).toList(),
                datesVersion,
                digest.hash().asLong());
    }

    /** Keeps apart the totals of a student who is in an archived cohort's gradebook and in a later one. */
    long term() {
        return archivedCohort == null ? 0 : archivedCohort.id();
    }

    /** The SQL for whom a report lists, given {@code :course} and {@code :cohort}. */
    String students() {
        return archivedCohort == null ? "students_of(:course, :cohort)" : "students_of_term(:course, :cohort)";
    }

    /** What the SQL about totals takes. A null cohort narrows nothing. */
    Query bind(Query query, @Nullable Long cohort) {
        return query.bindMap(Map.of("course", course.id(), "syllabus", digest, "term", term(), "graded", graded.size()))
                .bind("cohort", cohort)
                .bind("noLessons", LessonStates.allNew(lessons().size()).packed());
    }

    public List<LiveLesson> lessons() {
        return course.lessons();
    }

    /** Those that are still in the course. */
    public List<GradedWork> checkpoints() {
        return graded.stream()
                .filter(one -> one.isCheckpoint() && one.lesson() != null)
                .toList();
    }

    Optional<GradedWork> find(Work work) {
        return graded.stream().filter(one -> one.work().equals(work)).findFirst();
    }
}
