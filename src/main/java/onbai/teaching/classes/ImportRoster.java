package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.RosterPlan.Effect;
import org.jspecify.annotations.Nullable;

/** Previews a class list, then imports the very text that was previewed. It never looks at accounts. */
@Singleton
class ImportRoster {
    private static final Limit PREVIEWS = new Limit("roster", 120, Duration.ofMinutes(1));

    /** A student who has claimed a place moves with it. */
    private static final String WRITE = """
            with given as (
              select * from json_to_recordset(?::json)
                given (place bigint, name text, email text, number text, cohort bigint, code text)),
            moved as (
              update enrolment set cohort_id = given.cohort
              from given join roster_place old on old.id = given.place
              where (enrolment.course_id, account_id) = (old.course_id, claimed_by)
                and old.cohort_id is distinct from given.cohort),
            changed as (
              update roster_place set (name, email, student_number, cohort_id) = (given.name, given.email, number, cohort)
              from given where id = place)
            insert into roster_place (course_id, name, email, student_number, cohort_id, claim_code)
            select ?, name, email, number, cohort, code from given where place = 0""";

    record Preview(String code, RosterPlan plan) {}

    record Given(
            long place,
            String name,
            String email,
            String number,
            @Nullable Long cohort,
            String code) {}

    private final Database database;
    private final Roster roster;
    private final Cohorts cohorts;
    private final RateLimiter limiter;

    ImportRoster(Database database, Roster roster, Cohorts cohorts, RateLimiter limiter) {
        this.database = database;
        this.roster = roster;
        this.cohorts = cohorts;
        this.limiter = limiter;
    }

    Preview preview(Classroom room, String text, @Nullable Cohort into) {
        limiter.check(PREVIEWS, Long.toString(room.instructor().id())).await().indefinitely();
        var preview = new Preview(LinkCode.create(), plan(room.course(), text, into));
        database.update("""
                insert into roster_upload (account_id, course_id, code, content) values (?, ?, ?, ?)
                on conflict (account_id) do update
                set (course_id, code, content) = (excluded.course_id, excluded.code, excluded.content)""", room.instructor().id(), room.course().id(), preview.code(), text);
        return preview;
    }

    void confirm(Classroom room, String code, @Nullable Cohort into) {
        LiveCourse course = room.course();
        database.inTransaction(() -> {
            // Of two imports at once, the second waits here and then sees the places of the first.
            database.first("select from course where id = ? for no key update", row -> true, course.id());
            String text = database.first(
                            "delete from roster_upload where (account_id, course_id, code) = (?, ?, ?) returning content",
                            row -> row.text("content"),
                            room.instructor().id(),
                            course.id(),
                            code)
                    .orElseThrow(() -> new Refusal(409, "roster.previewGone")
                            .leadingTo(room.path("/roster/import"), "roster.import"));
            RosterPlan plan = plan(course, text, into);
            database.update(WRITE, StoredJson.write(changes(course, plan)), course.id());
            return plan;
        });
    }

    private RosterPlan plan(LiveCourse course, String text, @Nullable Cohort into) {
        List<RosterRow> rows = RosterFile.read(text);
        return RosterPlan.of(rows, roster.resembling(course, rows), into == null ? "" : into.name());
    }

    private List<Given> changes(LiveCourse course, RosterPlan plan) {
        Map<String, Long> cohortIds = new HashMap<>();
        return plan.steps().stream()
                .filter(step -> step.effect() == Effect.NEW || step.effect() == Effect.CHANGED)
                .map(step -> {
                    RosterRow row = step.row();
                    Long cohort = row.cohort().isEmpty()
                            ? null
                            : cohortIds.computeIfAbsent(row.cohort(), name -> cohorts.named(course, name));
                    return new Given(step.place(), row.name(), row.email(), row.number(), cohort, LinkCode.create());
                })
                .toList();
    }
}
