package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Paging;
import org.jspecify.annotations.Nullable;

/** A course's class list: the places that wait for students, in the order in which they were imported. */
@Singleton
public class Roster {
    private static final String PLACES = """
            select place.id, place.name, place.email, student_number, coalesce(cohort.name, '') as cohort,
                   claim_code, account.name as holder
            from roster_place place
            left join cohort on cohort.id = cohort_id
            left join account on account.id = claimed_by
            where place.course_id = ?
            """;

    /** {@code holder} is the name of the account that has claimed it. */
    public record Place(
            long id,
            String name,
            String email,
            String number,
            String cohort,
            String code,
            @Nullable String holder) {
        static final Place NONE = new Place(0, "", "", "", "", "", null);
    }

    public record Size(int places, int claimed) {}

    private final Database database;

    Roster(Database database) {
        this.database = database;
    }

    Size size(LiveCourse course) {
        return database.one(
                "select count(*), count(claimed_by) as claimed from roster_place where course_id = ?",
                row -> new Size(row.asInt("count"), row.asInt("claimed")),
                course.id());
    }

    List<Place> page(LiveCourse course, Paging paging) {
        return database.list(
                PLACES + "order by place.id offset ? limit ?",
                Roster::place,
                course.id(),
                paging.offset(),
                paging.size());
    }

    void eachUnclaimed(LiveCourse course, Consumer<Place> sink) {
        database.stream(PLACES + "and claimed_by is null order by place.id", Roster::place, sink, course.id());
    }

    /** The places that share a name, an address or a number with any of the rows. */
    List<Place> resembling(LiveCourse course, List<RosterRow> rows) {
        return database.list(
                PLACES + """
                        and (place.name in (select unnest(?)) or place.email in (select unnest(?))
                             or student_number in (select unnest(?)))
                        order by place.id""",
                Roster::place,
                course.id(),
                given(rows, RosterRow::name),
                given(rows, RosterRow::email),
                given(rows, RosterRow::number));
    }

    /** For a link that went to the wrong person. They stay in the course until they are removed. */
    void reopen(LiveCourse course, long place) {
        database.update(
                "update roster_place set claimed_by = null, claim_code = ? where id = ? and course_id = ?",
                LinkCode.create(),
                place,
                course.id());
    }

    void delete(LiveCourse course, long place) {
        database.update("delete from roster_place where id = ? and course_id = ?", place, course.id());
    }

    private static String[] given(List<RosterRow> rows, Function<RosterRow, String> value) {
        return rows.stream().map(value).filter(text -> !text.isEmpty()).toArray(String[]::new);
    }

    private static Place place(Row row) throws SQLException {
        return new Place(
                row.asLong("id"),
                row.text("name"),
                row.text("email"),
                row.text("student_number"),
                row.text("cohort"),
                row.text("claim_code"),
                row.valueOrNull("holder", String.class));
    }
}
