package onbai.teaching.student;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import onbai.core.dates.Place;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Memberships;
import onbai.learning.grade.ExplainGrade;
import onbai.learning.grade.Explanation;
import onbai.learning.grade.FrozenGrades;
import onbai.learning.grade.GradeLine;
import onbai.learning.grade.GradedWork;
import onbai.learning.schedule.Schedules;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.report.Gradebook;
import onbai.teaching.report.Recount;
import onbai.teaching.report.Student;

/** Finds one student and their work, for staff who may see them. */
@Singleton
record FindStudent(
        Schedules schedules,
        Recount recount,
        Gradebook gradebook,
        ExplainGrade explain,
        FrozenGrades frozen,
        Memberships memberships) {

    /**
     * An archived student is seen only in their cohort, and so is any student by an assistant. One who has gone on from an
     * archived cohort is seen where they are now.
     */
    Classroom roomOf(Classroom room, long student) {
        return findRoom(room, student).orElseThrow(() -> new Refusal(404, "classes.noStudent"));
    }

    /** The address of their page as it is today, if they are in the class and may be seen there. */
    Optional<String> pageNow(Classroom room, Student student) {
        return memberships
                .of(student.id(), room.course())
                .filter(membership -> !membership.left() && !membership.removed())
                .flatMap(membership -> findRoom(room, student.id()))
                .map(now -> now.url(student.page()));
    }

    /** Those that they have gone on from, among the viewer's cohorts. */
    List<Cohort> earlierTerms(Classroom room, long student) {
        return frozen.earlierTerms(student, room.course()).stream()
                .filter(room.cohorts()::contains)
                .toList();
    }

    private Optional<Classroom> findRoom(Classroom room, long student) {
        Place place = schedules.place(student, room.course().id());
        Cohort own = room.cohorts().stream()
                .filter(one -> Objects.equals(place.cohortId(), one.id()))
                .findFirst()
                .orElse(null);
        if (room.isArchived() && !Objects.equals(place.cohortId(), room.cohortId())) {
            return own == null && room.assistant() ? Optional.empty() : Optional.of(room.narrowedTo(own));
        }
        return Optional.of(own != null && (own.isArchived() || room.assistant()) ? room.narrowedTo(own) : room);
    }

    /** Refuses one who is not in view. Their totals may be out of date. */
    Student in(Classroom room, long student) {
        return gradebook.one(recount.uncounted(room), student);
    }

    /** With the lessons that are locked to them. It checks no access. */
    Explanation grade(Classroom room, long student) {
        return explain.of(student, room.course(), lesson -> true);
    }

    /** As the archived cohort in view froze it. It checks no access. */
    Explanation earlierGrade(Classroom room, long student) {
        return explain.of(student, room.course(), room.cohort(), lesson -> true);
    }

    static GradedWork work(Explanation grade, String path) {
        return grade.lines().stream()
                .map(GradeLine::work)
                .filter(work -> work.work().path().equals(path))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }
}
