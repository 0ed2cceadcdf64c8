package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Clock;
import onbai.catalog.LiveCourse;
import onbai.learning.checkpoint.EndAttempts;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.grade.FrozenGrades;
import onbai.learning.written.WrittenAnswers;
import onbai.people.account.AuditLog;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** Ends a cohort's term, or reopens it. Doing either twice changes nothing. */
@Singleton
record ArchiveCohort(
        Sql sql,
        Cohorts cohorts,
        EndAttempts endAttempts,
        WrittenAnswers written,
        FrozenGrades frozen,
        AuditLog audit,
        Clock clock) {

    void archive(Classroom room, long id) {
        LiveCourse course = room.course();
        sql.useTransaction(() -> {
            Cohort cohort = cohorts.lock(course, id).orElseThrow(Cohorts::noSuchCohort);
            if (!cohort.isArchived()) {
                endAttempts.of(course, id);
                // Nobody can mark an archived cohort's answers, so these would wait for ever.
                int unsettled = written.unsettledIn(course.id(), id);
                if (unsettled > 0) {
                    throw new Refusal(409, "classes.marksUnsettled", unsettled);
                }
                frozen.freeze(course, id);
                cohorts.setArchived(course, id, clock.instant());
                audit.inCourse(room.viewer(), AuditLog.Action.COHORT_ARCHIVED, course.id(), cohort.name());
            }
        });
    }

    void reopen(Classroom room, long id) {
        LiveCourse course = room.course();
        sql.useTransaction(() -> {
            Cohort cohort = cohorts.lock(course, id).orElseThrow(Cohorts::noSuchCohort);
            if (cohort.isArchived()) {
                frozen.thaw(id);
                cohorts.setArchived(course, id, null);
                audit.inCourse(room.viewer(), AuditLog.Action.COHORT_REOPENED, course.id(), cohort.name());
            }
        });
    }
}
