package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.catalog.LiveCourse;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Paging;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** A course's class list: the places that wait for students, in the order in which they were imported. */
@Singleton
public record Roster(Sql sql) {
    private static final String PLACES = """
            select place.id, place.name, place.email, student_number as number, coalesce(cohort.name, '') as cohort,
                   claim_code as code, account.name as holder
            from roster_place place
            left join cohort on cohort.id = cohort_id
            left join account on account.id = claimed_by
            where place.course_id = :course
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

    Size size(LiveCourse course) {
        return sql.query(
                        "select count(*) as places, count(claimed_by) as claimed from roster_place where course_id = :course")
                .bind("course", course.id())
                .mapTo(Size.class)
                .one();
    }

    List<Place> page(LiveCourse course, Paging paging) {
        return sql.query(PLACES + "order by place.id offset :offset limit :size")
                .bind("course", course.id())
                .bindMethods(paging)
                .mapTo(Place.class)
                .list();
    }

    void eachUnclaimed(LiveCourse course, Consumer<Place> sink) {
        Query unclaimed = sql.query(PLACES + "and claimed_by is null order by place.id");
        sql.stream(unclaimed.bind("course", course.id()), Place.class, sink);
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

    /** For a link that went to the wrong person. They stay in the course until they are removed. */
    void reopen(LiveCourse course, long place) {
        sql.useTransaction(() -> RosterPlace.update(
                "claimedBy = null, claimCode = :code where id = :place and courseId = :course",
                Map.of("code", LinkCode.create(), "place", place, "course", course.id())));
    }

    void delete(LiveCourse course, long place) {
        sql.useTransaction(() -> RosterPlace.delete(
                "id = :place and courseId = :course", Map.of("place", place, "course", course.id())));
    }

    private static String[] given(List<RosterRow> rows, Function<RosterRow, String> value) {
        return rows.stream().map(value).filter(text -> !text.isEmpty()).toArray(String[]::new);
    }
}
