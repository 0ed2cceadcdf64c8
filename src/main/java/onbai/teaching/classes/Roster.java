package onbai.teaching.classes;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.PlacesChanged;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.rosterfile.RosterRow;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** A course's class list: the places that wait for students, in the order in which they were imported. */
@Singleton
public record Roster(Sql sql) {
    private static final String PLACES = """
            select place.id, place.name, place.email, student_number as number, coalesce(cohort.name, '') as cohort,
                   claim_code as code, account.name as holder, closed, archived_at is not null as archived
            from roster_place place
            left join cohort on cohort.id = cohort_id
            left join account on account.id = claimed_by
            where place.course_id = :course
            """;

    /** {@code holder} is the name of the account that has claimed it. It is {@code closed} if that was deleted. */
    public record Place(
            long id,
            String name,
            String email,
            String number,
            String cohort,
            String code,
            @Nullable String holder,
            boolean closed,
            boolean archived) {
        static final Place NONE = new Place(0, "", "", "", "", "", null, false, false);
    }

    /** An {@code open} place has a link that can be used. */
    public record Size(int places, int claimed, int open) {}

    Size size(LiveCourse course) {
        return sql.query("""
                select count(*) as places, count(claimed_by) as claimed, (select count(*) from open_place where course_id = :course) as open
                from roster_place where course_id = :course""").bind("course", course.id()).mapTo(Size.class).one();
    }

    /** Whether any place has a student ID. */
    public boolean hasNumbers(LiveCourse course) {
        return sql.query("select exists (select from roster_place where course_id = :course and student_number <> '')")
                .bind("course", course.id())
                .mapTo(Boolean.class)
                .one();
    }

    List<Place> page(LiveCourse course, Paging paging) {
        return sql.query(PLACES + "order by place.id offset :offset limit :size")
                .bind("course", course.id())
                .bindMethods(paging)
                .mapTo(Place.class)
                .list();
    }

    void eachOpen(LiveCourse course, Consumer<Place> sink) {
        Query open = sql.query(
                PLACES + "and place.id in (select id from open_place where course_id = :course) order by place.id");
        sql.stream(open.bind("course", course.id()), Place.class, sink);
    }

    /** The places that share a name, an address or a number with any of the rows. */
    List<Place> resembling(LiveCourse course, List<RosterRow> rows) {
        return sql.query(PLACES + """
                and (place.name in (select unnest(:names)) or place.email in (select unnest(:emails))
                     or student_number in (select unnest(:numbers)))
                order by place.id""")
                .bind("course", course.id())
                .bind("names", given(rows, RosterRow::name))
                .bind("emails", given(rows, RosterRow::email))
                .bind("numbers", given(rows, RosterRow::number))
                .mapTo(Place.class)
                .list();
    }

    /** Of two who use a link at once, the second is refused. */
    void claim(String code, long account, LiveCourse course) {
        Map<String, Object> claim = Map.of("code", code, "account", account, "course", course.id());
        if (sql.query(
                        "select exists (select from roster_place where (claimed_by, course_id) = (:account, :course) and claim_code <> :code)")
                .bindMap(claim)
                .mapTo(Boolean.class)
                .one()) {
            throw new Refusal(409, "classes.onePlaceEach");
        }
        int claimed = sql.update("""
                update roster_place set claimed_by = :account
                where (claim_code, course_id) = (:code, :course) and not closed and coalesce(claimed_by, :account) = :account""").bindMap(claim).execute();
        if (claimed == 0) {
            throw Invitations.spent();
        }
        follow(new PlacesChanged(course.id(), List.of(account)));
    }

    /** A claimed place is in its holder's cohort. */
    void follow(@Observes PlacesChanged change) {
        sql.update("""
                update roster_place place set cohort_id = enrolment.cohort_id from enrolment
                where (place.course_id, enrolment.course_id) = (:course, :course) and claimed_by = account_id
                  and account_id = any (:accounts) and place.cohort_id is distinct from enrolment.cohort_id""")
                .bind("course", change.courseId())
                .bindArray("accounts", Long.class, change.accounts())
                .execute();
    }

    /** For a closed place, or a link that went to the wrong person, who stays in the course until they are removed. */
    void reopen(LiveCourse course, long place) {
        sql.update(
                        "update roster_place set claimed_by = null, closed = false, claim_code = :code where (id, course_id) = (:place, :course)")
                .bindMap(Map.of("code", LinkCode.create(), "place", place, "course", course.id()))
                .execute();
    }

    void delete(LiveCourse course, long place) {
        sql.update("delete from roster_place where (id, course_id) = (:place, :course)")
                .bindMap(Map.of("place", place, "course", course.id()))
                .execute();
    }

    private static String[] given(List<RosterRow> rows, Function<RosterRow, String> value) {
        return rows.stream().map(value).filter(text -> !text.isEmpty()).toArray(String[]::new);
    }
}
