package onbai.teaching.lms;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Memberships;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.lti.Person;
import onbai.platform.text.OneLine;
import onbai.teaching.classes.ListedPlaces;
import org.jspecify.annotations.Nullable;

/** The students of an LMS's course, each with a place on our class list. Call it {@link LmsClasses#inTurn}. */
@Singleton
record LmsMembers(Sql sql, ListedPlaces places, Memberships memberships, LmsScores scores, Clock clock) {
    /** An LMS may end every enrolment with its term, which must not empty our gradebook. */
    private static final int MOST_DROPPED_AT_ONCE = 4;

    private static final String TOLD = "json_to_recordset(:people::json) told (subject text, email text, number text)";

    /** {@code holder} has claimed their place. It is {@code closed} if that account was deleted. */
    record Member(
            String subject,
            @Nullable Long placeId,
            @Nullable Long holder,
            boolean closed,
            boolean joined) {}

    record Dropped(
            String subject,
            @Nullable Long placeId,
            @Nullable Long accountId) {}

    Optional<Member> find(LmsClass linked, Person person) {
        return find(linked, List.of(person)).stream().findFirst();
    }

    /** Notes that these people are its students now. */
    void see(LmsClass linked, List<Person> people) {
        String json = JsonRows.of(people);
        sql.update("""
                insert into lms_member (class_id, subject, seen_at) select :id, subject, :now from %s
                on conflict (class_id, subject) do update set seen_at = :now, dropped = false, teaches = false""".formatted(TOLD))
                .bindMethods(linked)
                .bindMap(Map.of("people", json, "now", clock.instant()))
                .execute();
        if (find(linked, people).stream().anyMatch(member -> member.placeId() == null)) {
            adopt(linked, json, "told.number", "place.student_number");
            adopt(linked, json, "told.email", "place.email");
        }
        Map<String, Person> bySubject = Maps.uniqueIndex(people, Person::subject);
        List<ListedPlaces.Details> details = new ArrayList<>();
        for (Member member : find(linked, people)) {
            Person person = requireNonNull(bySubject.get(member.subject()));
            Long place = member.placeId();
            if (place == null) {
                place = places.add(linked.courseId(), linked.cohort().id(), nameOf(person));
                setPlace(linked, person, place, member.joined());
            }
            details.add(new ListedPlaces.Details(place, person.name(), person.email(), person.number()));
        }
        places.describe(linked.cohort().id(), details);
    }

    /** Moodle's roster calls its non-editing teachers students. Their launch is believed, unless they have come in as one. */
    void seeTeacher(LmsClass linked, Person person) {
        sql.update("""
                insert into lms_member as member (class_id, subject, seen_at, dropped, teaches) values (:id, :subject, :now, true, true)
                on conflict (class_id, subject) do update set teaches = not member.joined""")
                .bindMap(Map.of("id", linked.id(), "subject", person.subject(), "now", clock.instant()))
                .execute();
    }

    /** Only their first launch chooses their cohort, so that later ones do not undo an instructor's move. */
    void admit(LmsClass linked, LiveCourse course, Person person, long account, boolean newAccount) {
        Member member = find(linked, person).orElseThrow();
        bringBack(linked, course, List.of(person.subject()));
        Optional<Memberships.Membership> membership = memberships.of(account, course);
        if (newAccount || !member.joined() || membership.isEmpty()) {
            memberships.join(account, course, linked.cohort().id());
        } else if (membership.get().left()) {
            memberships.rejoin(account, course);
        }
        setPlace(linked, person, places.give(requireNonNull(member.placeId()), account, course.id()), true);
    }

    /** {@code listed} are all the students that the roster listed when it was asked for, at {@code asked}. Returns false if it is not believed. */
    boolean follow(LmsClass linked, LiveCourse course, List<Person> listed, Instant asked) {
        Set<String> teachers = sql.query("select subject from lms_member where class_id = :id and teaches")
                .bindMethods(linked)
                .mapTo(String.class)
                .set();
        List<Person> students = listed.stream()
                .filter(person -> !teachers.contains(person.subject()))
                .toList();
        see(linked, students);
        bringBack(
                linked,
                course,
                find(linked, students).stream()
                        .filter(Member::joined)
                        .map(Member::subject)
                        .toList());
        List<Dropped> gone = sql.query("""
                select subject, place_id, (select account_id from student
                                           where (course_id, cohort_id) = (:courseId, :cohort.id)
                                             and account_id = coalesce(claimed_by, case when joined then known.account_id end))
                from lms_member left join roster_place place on place.id = place_id
                left join (select * from lms_user where issuer = :issuer) known using (subject)
                where class_id = :id and not dropped and seen_at < :asked order by claimed_by""")
                .bindMethods(linked)
                .bind("asked", asked)
                .mapTo(Dropped.class)
                .list();
        if (students.isEmpty() && gone.size() > MOST_DROPPED_AT_ONCE) {
            return false;
        }
        gone.forEach(member -> drop(linked, course, member));
        return true;
    }

    /** An LMS that keeps names to itself still gives something to tell its people apart by. */
    static String nameOf(Person person) {
        return Stream.of(person.name(), person.email().replaceFirst("@.*", ""), person.number())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .map(text -> OneLine.cut(text, OneLine.LONGEST))
                .orElse("#" + Ascii.truncate(person.subject(), 12, ""));
    }

    private List<Member> find(LmsClass linked, List<Person> people) {
        return sql.query("""
                select subject, place_id, claimed_by as holder, coalesce(closed, false) as closed, joined
                from lms_member left join roster_place place on place.id = place_id
                where class_id = :id and subject in (select unnest(:subjects))""")
                .bindMethods(linked)
                .bindArray("subjects", String.class, Lists.transform(people, Person::subject))
                .mapTo(Member.class)
                .list();
    }

    /** Takes up the places that an instructor imported before, so that nobody is listed twice. */
    private void adopt(LmsClass linked, String people, String told, String listed) {
        sql.update("""
                update lms_member member set place_id = found.id
                from (select distinct on (place.id) place.id, told.subject
                      from %s join roster_place place on %s = %s and %<s <> ''
                      where course_id = :courseId
                        and not exists (select from cohort where id = cohort_id and archived_at is not null)
                        and not exists (select from lms_member where place_id = place.id and subject <> told.subject)) found
                where class_id = :id and member.subject = found.subject and place_id is null""".formatted(TOLD, told, listed))
                .bindMethods(linked)
                .bind("people", people)
                .execute();
    }

    private void setPlace(LmsClass linked, Person person, long place, boolean joined) {
        sql.update(
                        "update lms_member set place_id = :place, joined = :joined where class_id = :id and subject = :subject")
                .bindMap(Map.of("id", linked.id(), "subject", person.subject(), "place", place, "joined", joined))
                .execute();
    }

    /** Their work stays. One whom an instructor has moved to another cohort stays too. */
    private void drop(LmsClass linked, LiveCourse course, Dropped member) {
        Long account = member.accountId();
        Long place = member.placeId();
        sql.update(
                        "update lms_member set dropped = true, removed_id = :account where class_id = :id and subject = :subject")
                .bindMap(Map.of("id", linked.id(), "subject", member.subject()))
                .bind("account", account)
                .execute();
        scores.sendOnReturn(linked, member.subject());
        if (account != null) {
            memberships.remove(account, course);
        } else if (place != null) {
            places.deleteUnclaimed(List.of(place));
        }
    }

    /** Undoes a roster's removal, and never an instructor's. The roster may be that of another section. */
    private void bringBack(LmsClass linked, LiveCourse course, List<String> subjects) {
        sql.query("""
                with back as (
                    select class_id, subject, removed_id
                    from lms_member join lms_class class on class.id = class_id join cohort on cohort.id = cohort_id
                    where lms_id = :lmsId and course_id = :courseId and removed_id is not null
                      and (subject in (select unnest(:subjects)) or class_id = :id and not dropped))
                update lms_member member set removed_id = null from back
                where (member.class_id, member.subject) = (back.class_id, back.subject) returning back.removed_id""")
                .bindMethods(linked)
                .bindArray("subjects", String.class, subjects)
                .mapTo(Long.class)
                .list()
                .forEach(account -> memberships.restore(account, course));
    }
}
