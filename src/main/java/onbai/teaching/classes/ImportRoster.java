package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Cohort;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.enrolment.Memberships;
import onbai.learning.enrolment.Memberships.Move;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterFile;
import onbai.teaching.rosterfile.RosterRow;
import org.jspecify.annotations.Nullable;

/** Previews a class list, then imports the very text that was previewed. It never looks at accounts. */
@Singleton
record ImportRoster(Sql sql, Roster roster, Cohorts cohorts, Memberships memberships, RateLimiter limiter) {
    private static final Limit PREVIEWS = new Limit("roster", 120, Duration.ofMinutes(1));

    private static final String GIVEN = """
            with given as (
                select * from json_to_recordset(:given::json)
                    given (place bigint, name text, email text, number text, cohort bigint, code text))
            """;

    record Preview(String code, RosterPlan plan) {}

    record Given(
            long place,
            String name,
            String email,
            String number,
            @Nullable Long cohort,
            String code) {}

    Preview preview(Classroom room, String text, @Nullable Cohort into) {
        limiter.require(PREVIEWS, Long.toString(room.viewer().id()));
        var preview = new Preview(LinkCode.create(), plan(room, text, into));
        sql.update("""
                insert into roster_upload (account_id, course_id, code, content) values (:account, :course, :code, :text)
                on conflict (account_id) do update
                set (course_id, code, content) = (excluded.course_id, excluded.code, excluded.content)""").bindMap(upload(room, preview.code())).bind("text", text).execute();
        return preview;
    }

    void confirm(Classroom room, String code, @Nullable Cohort into) {
        sql.useTransaction(() -> {
            LiveCourse course = room.course();
            // Of two imports at once, the second waits here and then sees the places of the first.
            sql.lock("roster " + course.id());
            String text = sql.query(
                            "delete from roster_upload where (account_id, course_id, code) = (:account, :course, :code) returning content")
                    .bindMap(upload(room, code))
                    .mapTo(String.class)
                    .findOne()
                    .orElseThrow(() -> new Refusal(409, "roster.previewGone")
                            .leadingTo(room.path("/roster/import"), "roster.import"));
            write(course, JsonRows.of(changes(course, plan(room, text, into))));
        });
    }

    /** A student who has claimed a place moves with it. Accounts are locked before places, as in joining. */
    private void write(LiveCourse course, String given) {
        List<Move> moves =
                sql.query(GIVEN + """
                select claimed_by as account, cohort from given join roster_place on id = place
                where claimed_by is not null and cohort_id is distinct from cohort""").bind("given", given).mapTo(Move.class).list();
        memberships.moveAll(course, moves);
        sql.update(GIVEN + """
                , changed as (
                    update roster_place set (name, email, student_number, cohort_id) = (given.name, given.email, number, cohort)
                    from given where id = place)
                insert into roster_place (course_id, name, email, student_number, cohort_id, claim_code)
                select :course, name, email, number, cohort, code from given where place = 0""").bind("given", given).bind("course", course.id()).execute();
    }

    private static Map<String, Object> upload(Classroom room, String code) {
        return Map.of("account", room.viewer().id(), "course", room.course().id(), "code", code);
    }

    private RosterPlan plan(Classroom room, String text, @Nullable Cohort into) {
        List<RosterRow> rows = RosterFile.read(text);
        return RosterPlan.of(rows, roster.resembling(room.course(), rows), into == null ? "" : into.name())
                .outside(room.archivedCohorts());
    }

    private List<Given> changes(LiveCourse course, RosterPlan plan) {
        Map<String, Long> cohortIds = new HashMap<>();
        return plan.steps().stream()
                .filter(RosterPlan.Step::writes)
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
