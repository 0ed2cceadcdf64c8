package onbai.learning.agenda;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.core.standing.WorkResult;
import onbai.learning.agenda.Agenda.DatedLesson;
import onbai.learning.enrolment.Memberships;
import onbai.learning.record.Standing;
import onbai.learning.record.Standings;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.schedule.HeldDates;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.people.account.Viewer;

/** Gathers a student's dates from the courses that they are in. */
@Singleton
public record Agendas(
        Catalog catalog,
        Memberships memberships,
        HeldDates held,
        Schedules schedules,
        Standings standings,
        WorkResults results,
        Clock clock) {

    public Agenda of(Viewer student) {
        return of(student.id(), student.zone());
    }

    Agenda of(long student, ZoneId zone) {
        List<LiveCourse> dated =
                catalog.courses().stream().filter(held::hasDates).toList();
        Set<Long> own = dated.isEmpty() ? Set.of() : memberships.coursesOf(student);
        return new Agenda(
                dated.stream()
                        .filter(course -> own.contains(course.id()))
                        .flatMap(course -> lessons(student, course))
                        .sorted(Comparator.comparing(DatedLesson::when))
                        .toList(),
                zone,
                clock.instant());
    }

    /** A term that has been archived has none. */
    private Stream<DatedLesson> lessons(long student, LiveCourse course) {
        StudentDates dates = schedules.of(student, course.id());
        if (dates.place().archivedAt() != null) {
            return Stream.empty();
        }
        Standing standing = standings.cached(student, course).await().indefinitely();
        Map<Work, WorkResult> marked = results.of(student, course);
        return course.lessons().stream()
                .map(lesson -> new DatedLesson(
                        lesson,
                        dates.of(lesson),
                        standing.hasDone(lesson),
                        standing.isOutstanding(lesson, marked),
                        marked.getOrDefault(Work.checkpoint(lesson.id()), WorkResult.NONE)
                                .isUnsettled()))
                .filter(one -> !one.dates().isEmpty());
    }
}
