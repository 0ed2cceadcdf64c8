package onbai.teaching.student;

import jakarta.inject.Singleton;
import java.util.Objects;
import onbai.core.dates.Place;
import onbai.learning.enrolment.Cohort;
import onbai.learning.grade.ExplainGrade;
import onbai.learning.grade.Explanation;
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
record FindStudent(Schedules schedules, Recount recount, Gradebook gradebook, ExplainGrade explain) {

    /**
     * An archived student is seen only in their cohort, and so is any student by an assistant. One who has gone on from an
     * archived cohort is seen where they are now.
     */
    Classroom roomOf(Classroom room, long student) {
        Place place = schedules.place(student, room.course().id());
        Cohort own = room.cohorts().stream()
                .filter(one -> Objects.equals(place.cohortId(), one.id()))
                .findFirst()
                .orElse(null);
        if (room.isArchived() && !Objects.equals(place.cohortId(), room.cohortId())) {
            if (own == null && room.assistant()) {
                throw new Refusal(404, "classes.noStudent");
            }
            return room.narrowedTo(own);
        }
        return own != null && (own.isArchived() || room.assistant()) ? room.narrowedTo(own) : room;
    }

    /** Refuses one who is not in view. Their totals may be out of date. */
    Student in(Classroom room, long student) {
        return gradebook.one(recount.uncounted(room), student);
    }

    /** With the lessons that are locked to them. It checks no access. */
    Explanation grade(Classroom room, long student) {
        return explain.of(student, room.course(), lesson -> true);
    }

    static GradedWork work(Explanation grade, String path) {
        return grade.lines().stream()
                .map(GradeLine::work)
                .filter(work -> work.work().path().equals(path))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }
}
