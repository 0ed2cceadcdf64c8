package onbai.teaching.report;

import onbai.teaching.classes.Classroom;

/**
 * What every page about a class starts from.
 *
 * @param behind some students' totals are still being counted
 */
public record Report(Classroom room, Syllabus syllabus, boolean behind) {

    /** For a request that only asks who is a student, and reads no totals. */
    static Report uncounted(Classroom room) {
        return new Report(room, Syllabus.of(room.course()), true);
    }

    /** A {@code from} item: the students in view with their totals, which are null until counted for this syllabus. */
    String students() {
        // The coalesce keeps the planner from taking a new digest to match no row.
        return room.students() + " student left join student_total total"
                + " on (total.course_id, total.account_id) = (student.course_id, student.account_id)"
                + " and coalesce(syllabus = " + syllabus.digest() + ", false)";
    }
}
