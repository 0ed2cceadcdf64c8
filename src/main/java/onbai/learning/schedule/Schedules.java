package onbai.learning.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.KeysRule;
import onbai.core.course.WorkRules;
import onbai.core.dates.Audience;
import onbai.core.dates.Dates;
import onbai.core.dates.Place;
import onbai.core.dates.SetDates;
import onbai.core.dates.Timetable;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;

/** Finds the dates that hold for students, from PostgreSQL. */
@Singleton
public record Schedules(Sql sql, StoredDates stored, Clock clock) {

    private record Found(@Nested Place place, double extraTime) {}

    /** A visitor has everyone's dates. */
    public StudentDates of(Optional<Viewer> viewer, LiveCourse course) {
        if (viewer.isPresent()) {
            return of(viewer.get().id(), course.id());
        }
        var visitor = new Place(null, null, clock.instant(), null);
        return new StudentDates(stored.of(course.id(), List.of(visitor)), visitor, 1);
    }

    public StudentDates of(long account, long course) {
        return requireNonNull(of(List.of(account), course).get(account));
    }

    /** Someone who has left the class keeps their cohort's dates, so leaving gains no time. */
    public Map<Long, StudentDates> of(List<Long> accounts, long course) {
        List<Found> found = find(accounts, course);
        Timetable timetable = stored.of(course, Lists.transform(found, Found::place));
        return found.stream()
                .collect(toMap(
                        one -> requireNonNull(one.place().accountId()),
                        one -> new StudentDates(timetable, one.place(), one.extraTime())));
    }

    public Place place(long account, long course) {
        return find(List.of(account), course).get(0).place();
    }

    /** {@code lesson} is the checkpoint, or the lesson that holds the exercise. */
    public Terms terms(long account, LiveLesson lesson, WorkRules rules) {
        return requireNonNull(
                terms(of(List.of(account), lesson.course().id()), lesson, rules).get(account));
    }

    /** For each of these students. The number of statements does not grow with them. */
    public Map<Long, Terms> terms(Map<Long, StudentDates> students, LiveLesson lesson, WorkRules rules) {
        Instant now = clock.instant();
        Timetable running = stored.running(lesson.course().id(), lesson.id());
        Supplier<Boolean> lastHasClosed =
                Suppliers.memoize(() -> lastClosing(running, lesson, rules).hasPassed(now));
        Map<Long, Terms> terms = new HashMap<>();
        students.forEach((account, own) -> {
            Dates dates = own.of(lesson);
            KeysRule keys = rules.keysWith(running.hasClosing(lesson.id(), account));
            boolean closedForAll = keys == KeysRule.AFTER_CLOSE
                    && (dates.closes() == null || dates.hasClosed(now))
                    && lastHasClosed.get();
            terms.put(
                    account,
                    new Terms(dates, own.extraTime(), own.place().archivedAt() != null, keys, closedForAll, now));
        });
        return terms;
    }

    /**
     * Over every cohort that is not archived, every student with dates of their own, and the rest if any of them is in
     * the class or they have a closing time. Where days are counted, a cohort's newest member stands for it.
     */
    public Timetable.LastClosing lastClosing(Timetable running, LiveLesson lesson, WorkRules rules) {
        Collection<SetDates> sets = running.of(lesson.id());
        List<Long> extended = sets.stream()
                .flatMap(set -> Stream.ofNullable(set.audience().accountId()))
                .toList();
        List<Place> places = sql.report("""
                with member as not materialized (
                    select account_id, cohort_id, joined_at, coalesce(joined_at, enrolled_at) as since from enrolment
                    where course_id = :course and ended is distinct from 'removed')
                select null::bigint as account_id, id as cohort_id, null::timestamptz as archived_at,
                       coalesce((select max(since) from member where cohort_id = id and :countsDays), 'epoch') as joined_at
                from cohort where course_id = :course and archived_at is null
                union all
                select null, null, null, coalesce((select max(since) from member where cohort_id is null and :countsDays), 'epoch')
                where :closesForEveryone or exists (select from member where cohort_id is null and joined_at is not null)
                union all
                select account_id, cohort_id, null, since from member where account_id = any (:extended)""")
                .bind("course", lesson.course().id())
                .bind("countsDays", sets.stream().anyMatch(SetDates::countsDays))
                .bind(
                        "closesForEveryone",
                        running.find(lesson.id(), Audience.EVERYONE)
                                .map(SetDates::closes)
                                .isPresent())
                .bindArray("extended", Long.class, extended)
                .mapTo(Place.class)
                .list();
        return rules.keys() == null
                ? running.lastClosingByDefault(lesson.id(), places)
                : running.lastClosing(lesson.id(), places);
    }

    private List<Found> find(List<Long> accounts, long course) {
        return sql.query("""
                select account_id, cohort_id, coalesce(joined_at, enrolled_at, :now) as joined_at,
                       (select archived_at from cohort where id = cohort_id),
                       coalesce((select factor from extra_time
                                 where (account_id, course_id) = (wanted.account_id, :course)), 1) as extra_time
                from unnest(:accounts) wanted (account_id)
                left join lateral (select cohort_id, joined_at, enrolled_at from enrolment
                                   where (course_id, account_id) = (:course, wanted.account_id) limit 1) own on true""")
                .bindMap(Map.of("course", course, "now", clock.instant()))
                .bindArray("accounts", Long.class, accounts)
                .mapTo(Found.class)
                .list();
    }
}
