package onbai.learning.enrolment;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.CharMatcher;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** A course's cohorts. Two names that differ only in letter case are the same cohort. */
@Singleton
public record Cohorts(Sql sql) {
    public static final int LONGEST_NAME = 60;

    /** What counts as a space in a name that was typed or pasted. */
    public static final CharMatcher SPACE =
            CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).or(CharMatcher.anyOf("\u200B\uFEFF"));

    private static final int MOST = 500;

    record Size(long cohortId, int count) {}

    public List<Cohort> of(LiveCourse course) {
        return sql.query("select id, name, join_code from cohort where course_id = :course order by lower(name)")
                .bind("course", course.id())
                .mapTo(Cohort.class)
                .list();
    }

    /** The number of students by cohort id. Those in none are under 0. */
    public Map<Long, Integer> sizes(LiveCourse course) {
        // The subquery hides the id from the planner, which takes a course newer than its statistics to have one row.
        return sql.query("select cohort_id, count(*) from student where course_id = (select :course) group by 1")
                .bind("course", course.id())
                .mapTo(Size.class)
                .collect(toMap(Size::cohortId, Size::count));
    }

    /** Makes the cohort unless it exists, and returns its id. */
    public long named(LiveCourse course, String name) {
        String spaced = SPACE.trimAndCollapseFrom(name, ' ');
        if (spaced.isEmpty() || spaced.length() > LONGEST_NAME) {
            throw Refusal.invalid("classes.cohortNameNeeded", LONGEST_NAME);
        }
        Map<String, Object> cohort =
                Map.of("course", course.id(), "name", Normalizer.normalize(spaced, Normalizer.Form.NFC));
        sql.update("""
                insert into cohort (course_id, name, join_code)
                select :course, :name, :code where (select count(*) from cohort where course_id = :course) < :most
                on conflict do nothing""")
                .bindMap(cohort)
                .bindMap(Map.of("code", LinkCode.create(), "most", MOST))
                .execute();
        return sql.query("select id from cohort where course_id = :course and lower(name) = lower(:name)")
                .bindMap(cohort)
                .mapTo(Long.class)
                .findOne()
                .orElseThrow(() -> Refusal.invalid("classes.tooManyCohorts", MOST));
    }

    /** The old link stops working. Those who joined by it stay. */
    public void replaceLink(LiveCourse course, long cohort) {
        sql.update("update cohort set join_code = :code where id = :cohort and course_id = :course")
                .bindMap(Map.of("code", LinkCode.create(), "cohort", cohort, "course", course.id()))
                .execute();
    }

    /** In every course, those of these names that nobody is in. */
    public void deleteIfEmpty(List<String> names) {
        sql.update(
                        "delete from cohort where name = any (:names) and not exists (select from enrolment where cohort_id = cohort.id)")
                .bindArray("names", String.class, names)
                .execute();
    }

    /** Its students stay in the course. */
    public void delete(LiveCourse course, long cohort) {
        sql.update("delete from cohort where id = :cohort and course_id = :course")
                .bindMap(Map.of("cohort", cohort, "course", course.id()))
                .execute();
    }
}
