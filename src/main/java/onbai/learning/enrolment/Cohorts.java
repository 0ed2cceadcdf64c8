package onbai.learning.enrolment;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.CharMatcher;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Memberships.Move;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A course's cohorts. Two names that differ only in letter case are the same cohort. */
@Singleton
public record Cohorts(Sql sql, Memberships memberships, Event<PlacesChanged> placesChanged) {
    public static final int LONGEST_NAME = 60;

    /** What counts as a space in a name that was typed or pasted. */
    public static final CharMatcher SPACE =
            CharMatcher.whitespace().or(CharMatcher.javaIsoControl()).or(CharMatcher.anyOf("\u200B\uFEFF"));

    static final String OF_COURSE = "select id, name, join_code, archived_at from cohort where course_id = :course";

    private static final int MOST = 500;

    record Size(long cohortId, int count) {}

    /** By name, with the archived ones last. */
    public List<Cohort> of(LiveCourse course) {
        return sql.query(OF_COURSE + " order by archived_at is not null, lower(name)")
                .bind("course", course.id())
                .mapTo(Cohort.class)
                .list();
    }

    /** The number of students by cohort id. Those in none are under 0. An archived one counts all whom its gradebook keeps. */
    public Map<Long, Integer> sizes(LiveCourse course) {
        // The subquery hides the id from the planner, which takes a course newer than its statistics to have one row.
        return sql.query("""
                select cohort_id, count(*) from student where course_id = (select :course) group by 1
                union all
                select id, (select count(*) from students_of_term(course_id, id)) from cohort
                where course_id = :course and archived_at is not null""")
                .bind("course", course.id())
                .mapTo(Size.class)
                .collect(toMap(Size::cohortId, Size::count, Math::max));
    }

    /** The ids of all who are placed in it, whether or not they are still in the class. */
    public List<Long> members(long cohort) {
        return sql.query("select account_id from enrolment where cohort_id = :cohort")
                .bind("cohort", cohort)
                .mapTo(Long.class)
                .list();
    }

    /** Makes the cohort unless it exists, and returns its id. */
    public long named(LiveCourse course, String name) {
        create(course, name);
        return withName(course, name)
                .orElseThrow(() -> Refusal.invalid("classes.tooManyCohorts", MOST))
                .id();
    }

    public void add(LiveCourse course, String name) {
        if (!create(course, name)) {
            throw withName(course, name)
                    .map(Cohorts::nameTaken)
                    .orElseGet(() -> Refusal.invalid("classes.tooManyCohorts", MOST));
        }
    }

    /** Its link, students, places and dates stay. */
    public void rename(LiveCourse course, long id, String name) {
        withName(course, name).filter(other -> other.id() != id).ifPresent(other -> {
            throw nameTaken(other);
        });
        int renamed = sql.update("update cohort set name = :name where id = :cohort and course_id = :course")
                .bindMap(Map.of("name", tidy(name), "cohort", id, "course", course.id()))
                .execute();
        if (renamed == 0) {
            throw noSuchCohort();
        }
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

    /** Its students stay in the course. An archived cohort is refused, since its frozen grades would go with it. */
    public void delete(LiveCourse course, long id) {
        sql.useTransaction(() -> lock(course, id).ifPresent(cohort -> {
            if (cohort.isArchived()) {
                throw new Refusal(409, "classes.isArchived", cohort.name());
            }
            memberships.moveAll(
                    course,
                    members(id).stream().map(account -> new Move(account, null)).toList());
            sql.update("delete from cohort where id = :cohort")
                    .bind("cohort", id)
                    .execute();
            placesChanged.fire(new PlacesChanged(course.id(), List.of()));
        }));
    }

    /** Until the transaction ends, nobody joins it, and nobody else archives, reopens or deletes it. */
    public Optional<Cohort> lock(LiveCourse course, long cohort) {
        return sql.query(OF_COURSE + " and id = :cohort for no key update")
                .bindMap(Map.of("course", course.id(), "cohort", cohort))
                .mapTo(Cohort.class)
                .findOne();
    }

    /** Null reopens it. */
    public void setArchived(LiveCourse course, long cohort, @Nullable Instant at) {
        sql.useTransaction(() -> {
            sql.update("update cohort set archived_at = :at::timestamptz where id = :cohort and course_id = :course")
                    .bindMap(Map.of("cohort", cohort, "course", course.id()))
                    .bindByType("at", at, Instant.class)
                    .execute();
            placesChanged.fire(new PlacesChanged(course.id(), List.of()));
        });
    }

    public static Refusal noSuchCohort() {
        return new Refusal(404, "classes.noCohort");
    }

    private boolean create(LiveCourse course, String name) {
        return sql.update("""
                        insert into cohort (course_id, name, join_code)
                        select :course, :name, :code where (select count(*) from cohort where course_id = :course) < :most
                        on conflict do nothing""")
                        .bindMap(Map.of(
                                "course", course.id(), "name", tidy(name), "code", LinkCode.create(), "most", MOST))
                        .execute()
                > 0;
    }

    private Optional<Cohort> withName(LiveCourse course, String name) {
        return sql.query(OF_COURSE + " and lower(name) = lower(:name)")
                .bindMap(Map.of("course", course.id(), "name", tidy(name)))
                .mapTo(Cohort.class)
                .findOne();
    }

    private static Refusal nameTaken(Cohort other) {
        return new Refusal(
                409, other.isArchived() ? "classes.archivedCohortExists" : "classes.cohortExists", other.name());
    }

    private static String tidy(String name) {
        String spaced = SPACE.trimAndCollapseFrom(name, ' ');
        if (spaced.isEmpty() || spaced.length() > LONGEST_NAME) {
            throw Refusal.invalid("classes.cohortNameNeeded", LONGEST_NAME);
        }
        return Normalizer.normalize(spaced, Normalizer.Form.NFC);
    }
}
