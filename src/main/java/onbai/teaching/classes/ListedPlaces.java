package onbai.teaching.classes;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.learning.enrolment.PlacesChanged;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;

/** The places of the class list that another system keeps. Every method joins the caller's transaction. */
@Singleton
public record ListedPlaces(Sql sql, Roster roster) {
    /** An empty text is one that the other system does not tell. */
    public record Details(long place, String name, String email, String number) {}

    /** Returns its id. */
    public long add(long course, long cohort, String name) {
        return sql.query("""
                insert into roster_place (course_id, cohort_id, name, email, student_number, claim_code)
                values (:course, :cohort, :name, '', '', :code) returning id""")
                .bindMap(Map.of("course", course, "cohort", cohort, "name", name, "code", LinkCode.create()))
                .mapTo(Long.class)
                .one();
    }

    /** A claimed place stays in its holder's cohort. */
    public void describe(long cohort, List<Details> places) {
        sql.update("""
                with wanted as (
                    select id, coalesce(nullif(told.name, ''), place.name) as name,
                           coalesce(nullif(told.email, ''), place.email) as email,
                           coalesce(nullif(number, ''), student_number) as number,
                           case when claimed_by is null then :cohort else cohort_id end as cohort
                    from json_to_recordset(:places::json) told (place bigint, name text, email text, number text)
                    join roster_place place on id = told.place)
                update roster_place place
                set name = wanted.name, email = wanted.email, student_number = number, cohort_id = cohort
                from wanted where place.id = wanted.id
                  and (place.name, place.email, student_number, cohort_id) is distinct from (wanted.name, wanted.email, number, cohort)""")
                .bindMap(Map.of("cohort", cohort, "places", JsonRows.of(places)))
                .execute();
    }

    /** Returns the place that the account then holds: one that it had already takes this one's stead. */
    public long give(long place, long account, long course) {
        Map<String, Long> claim = Map.of("place", place, "account", account, "course", course);
        Optional<Long> held = sql.query(
                        "select id from roster_place where claimed_by = :account and course_id = :course")
                .bindMap(claim)
                .mapTo(Long.class)
                .findOne();
        if (held.isEmpty()) {
            sql.update("update roster_place set claimed_by = :account where id = :place")
                    .bindMap(claim)
                    .execute();
            roster.follow(new PlacesChanged(course, List.of(account)));
        } else if (held.get() != place) {
            deleteUnclaimed(List.of(place));
        }
        return held.orElse(place);
    }

    /** One that was closed stays. */
    public void deleteUnclaimed(List<Long> places) {
        sql.update("delete from roster_place where id = any (:places) and claimed_by is null and not closed")
                .bindArray("places", Long.class, places)
                .execute();
    }
}
