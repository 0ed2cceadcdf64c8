package onbai.learning.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.catalog.Staff;
import onbai.core.dates.Audience;
import onbai.core.dates.Moment;
import onbai.core.dates.Place;
import onbai.core.dates.SetDates;
import onbai.core.dates.Timetable;
import onbai.core.standing.Percent;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.enrolment.PlacesChanged;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** An instructor sets, shifts or copies dates, or gives extra time. Callers check that the audience is the course's. */
@Singleton
public record ChangeSchedule(
        Sql sql,
        Staff staff,
        Cohorts cohorts,
        StoredDates stored,
        Schedules schedules,
        HeldDates held,
        AuditLog audit,
        Event<DatesChanged> changed,
        Clock clock) {

    public static final int MOST_DAYS = 3_650;
    public static final int MOST_EXTRA_TIME = 10;

    private static final int MOST_SET = 50_000;
    private static final Range<Instant> YEARS =
            Range.closedOpen(Instant.parse("2000-01-01T00:00:00Z"), Instant.parse("2101-01-01T00:00:00Z"));

    /** An empty one gives the lesson back to the wider audience. */
    public void set(Viewer instructor, LiveLesson lesson, SetDates dates) {
        long course = lesson.course().id();
        change(instructor, lesson.course(), dates.audience(), lesson.title() + describe(dates), () -> {
            Set<Audience> before = outOfOrder(lesson);
            store(course, List.of(dates));
            Long student = dates.audience().accountId();
            Place place = student != null
                    ? schedules.place(student, course)
                    : new Place(null, dates.audience().cohortId(), clock.instant(), null);
            if (dates.isDueAfterClosing(place.joinedAt())) {
                throw Refusal.invalid("schedule.dueAfterClosing");
            } else if (!dates.isEmpty()
                    && !stored.of(course, List.of(place))
                            .dates(lesson.id(), place)
                            .isInOrder()) {
                throw Refusal.invalid("schedule.opensTooLate");
            }
            Sets.difference(outOfOrder(lesson), before).stream().findFirst().ifPresent(other -> {
                throw Refusal.invalid("schedule.opensTooLateFor", name(other));
            });
        });
    }

    /** A cohort takes what it inherited along, and its students' own dates. With no cohort, all but the archived move. */
    public void shift(Viewer instructor, LiveCourse course, @Nullable Long cohort, int days) {
        requireDays(Math.abs((long) days));
        Audience audience = Audience.cohort(cohort);
        change(instructor, course, audience, "%+d d".formatted(days), () -> {
            Timetable running = stored.running(course.id(), null);
            Set<Long> members = cohort == null ? Set.of() : new HashSet<>(cohorts.members(cohort));
            Stream<SetDates> own = running.all().stream()
                    .filter(set ->
                            cohort == null || members.contains(set.audience().accountId()))
                    .map(set -> set.shifted(days));
            List<SetDates> ofCohort = cohort == null ? keptByArchived(course) : running.copy(audience, audience, days);
            store(course.id(), Stream.concat(own, ofCohort.stream()).toList());
        });
    }

    /** In place of all that the cohort {@code to} had. A null {@code from} is everyone. */
    public void copy(Viewer instructor, LiveCourse course, @Nullable Long from, long to, int days) {
        requireDays(Math.abs((long) days));
        Audience audience = Audience.cohort(to);
        change(
                instructor,
                course,
                audience,
                "← %s %+d d".formatted(cohortName(from).orElse("*"), days),
                () -> {
                    List<SetDates> copies = stored.whole(course.id()).copy(Audience.cohort(from), audience, days);
                    if (copies.isEmpty()) {
                        throw Refusal.invalid("schedule.nothingToCopy");
                    }
                    sql.update("delete from lesson_dates where (course_id, cohort_id) = (:course, :to)")
                            .bindMap(Map.of("course", course.id(), "to", to))
                            .execute();
                    store(course.id(), copies);
                });
    }

    /** A factor of 1 takes it away. */
    public void giveExtraTime(Viewer instructor, LiveCourse course, long student, double factor) {
        if (!(factor >= 1 && factor <= MOST_EXTRA_TIME)) {
            throw Refusal.invalid("schedule.badFactor", MOST_EXTRA_TIME);
        }
        change(
                instructor,
                course,
                Audience.student(student),
                "× " + factor,
                () -> sql.update(
                                factor == 1
                                        ? "delete from extra_time where (account_id, course_id) = (:student, :course)"
                                        : """
                        insert into extra_time values (:course, :student, :factor)
                        on conflict (account_id, course_id) do update set factor = :factor""")
                        .bindMap(Map.of("course", course.id(), "student", student, "factor", factor))
                        .execute());
    }

    /** A cohort that is archived or deleted takes its dates out of force. */
    void follow(@Observes PlacesChanged change) {
        if (change.accounts().isEmpty()) {
            stored.renewVersion(change.courseId());
        }
    }

    private void change(Viewer instructor, LiveCourse course, Audience audience, String what, Runnable work) {
        staff.require(instructor, course, Staff.Role.INSTRUCTOR);
        sql.useTransaction(() -> {
            stored.beginChange(course.id());
            work.run();
            String detail =
                    cohortName(audience.cohortId()).map(name -> name + " · ").orElse("") + what;
            audit.add(instructor, AuditLog.Action.DATES_CHANGED, audience.accountId(), course.id(), detail);
            changed.fire(new DatesChanged(course.id()));
        });
        held.refresh();
    }

    private void store(long course, List<SetDates> sets) {
        for (SetDates set : sets) {
            Double penalty = set.latePenalty();
            if (penalty != null && !(penalty >= 0 && penalty <= 1)) {
                throw Refusal.invalid("schedule.badPenalty");
            }
            set.moments().forEach(ChangeSchedule::requireInRange);
        }
        if (stored.replace(course, sets) > MOST_SET) {
            throw Refusal.invalid("schedule.tooMany", MOST_SET);
        }
    }

    /** What they inherit becomes their own, or a new term's openings would shut them out of their lessons. */
    private List<SetDates> keptByArchived(LiveCourse course) {
        Timetable whole = stored.whole(course.id());
        return sql
                .query("select id from cohort where course_id = :course and archived_at is not null")
                .bind("course", course.id())
                .mapTo(Long.class)
                .map(Audience::cohort)
                .list()
                .stream()
                .flatMap(archived -> whole.copy(archived, archived, 0).stream())
                .toList();
    }

    /** Of those who have dates of their own, the ones for whom the lesson is due or closed before it opens. */
    private Set<Audience> outOfOrder(LiveLesson lesson) {
        long course = lesson.course().id();
        Timetable running = stored.running(course, lesson.id());
        List<Audience> audiences =
                running.all().stream().map(SetDates::audience).toList();
        Map<Long, StudentDates> students = schedules.of(
                audiences.stream()
                        .flatMap(one -> Stream.ofNullable(one.accountId()))
                        .toList(),
                course);
        return audiences.stream()
                .filter(one -> {
                    StudentDates own = students.get(one.accountId());
                    Place place = own == null ? new Place(null, one.cohortId(), clock.instant(), null) : own.place();
                    return !running.dates(lesson.id(), place).isInOrder();
                })
                .collect(toSet());
    }

    private String name(Audience audience) {
        return cohortName(audience.cohortId())
                .orElseGet(() -> sql.query("select name from account where id = :id")
                        .bind("id", audience.accountId())
                        .mapTo(String.class)
                        .one());
    }

    private Optional<String> cohortName(@Nullable Long cohort) {
        return sql.query("select name from cohort where id = :cohort::bigint")
                .bind("cohort", cohort)
                .mapTo(String.class)
                .findOne();
    }

    /** For the audit log, in no language: opens, due and closes, then the penalty. */
    private static String describe(SetDates set) {
        Double penalty = set.latePenalty();
        return Stream.of(set.opens(), set.due(), set.closes())
                .map(moment -> moment == null
                        ? "–"
                        : moment.at() == null ? "+" + moment.days() + " d" : String.valueOf(moment.at()))
                .collect(joining(" / ", " · ", penalty == null ? "" : " · −" + Percent.of(penalty) + "%"));
    }

    private static void requireInRange(Moment moment) {
        Instant at = moment.at();
        if (at == null) {
            requireDays(requireNonNull(moment.days()));
        } else if (!YEARS.contains(at)) {
            throw Refusal.invalid("schedule.badYear");
        }
    }

    private static void requireDays(long days) {
        if (days < 0 || days > MOST_DAYS) {
            throw Refusal.invalid("schedule.badDays", MOST_DAYS);
        }
    }
}
