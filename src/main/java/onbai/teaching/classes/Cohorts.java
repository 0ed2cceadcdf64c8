package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.platform.database.Database;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** A course's cohorts. Two names that differ only in letter case are the same cohort. */
@Singleton
public class Cohorts {
    static final int LONGEST_NAME = 60;
    static final int MOST = 500;

    private final Database database;

    Cohorts(Database database) {
        this.database = database;
    }

    List<Cohort> of(LiveCourse course) {
        return database.list(
                "select id, name, join_code from cohort where course_id = ? order by lower(name)",
                row -> new Cohort(row.asLong("id"), row.text("name"), row.text("join_code")),
                course.id());
    }

    /** The number of students by cohort id. Those in none are under 0. */
    Map<Long, Integer> sizes(LiveCourse course) {
        return database
                .list(
                        "select cohort_id, count(*) from " + Classroom.studentsOf(course) + " student group by 1",
                        row -> Map.entry(row.asLong("cohort_id"), row.asInt("count")))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Makes the cohort unless it exists, and returns its id. */
    public long named(LiveCourse course, String name) {
        String spaced = RosterFile.SPACE.trimAndCollapseFrom(name, ' ');
        if (spaced.isEmpty() || spaced.length() > LONGEST_NAME) {
            throw Refusal.invalid("classes.cohortNameNeeded", LONGEST_NAME);
        }
        String tidy = Normalizer.normalize(spaced, Normalizer.Form.NFC);
        database.update("""
                insert into cohort (course_id, name, join_code)
                select ?, ?, ? where (select count(*) from cohort where course_id = ?) < ?
                on conflict do nothing""", course.id(), tidy, LinkCode.create(), course.id(), MOST);
        return database.first(
                        "select id from cohort where course_id = ? and lower(name) = lower(?)",
                        row -> row.asLong("id"),
                        course.id(),
                        tidy)
                .orElseThrow(() -> Refusal.invalid("classes.tooManyCohorts", MOST));
    }

    /** The old link stops working. Those who joined by it stay. */
    void replaceLink(LiveCourse course, long cohort) {
        database.update(
                "update cohort set join_code = ? where id = ? and course_id = ?",
                LinkCode.create(),
                cohort,
                course.id());
    }

    /** Its students stay in the course. */
    void delete(LiveCourse course, long cohort) {
        database.update("delete from cohort where id = ? and course_id = ?", cohort, course.id());
    }
}
