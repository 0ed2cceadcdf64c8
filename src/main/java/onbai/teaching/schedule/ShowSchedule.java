package onbai.teaching.schedule;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;

import com.google.common.collect.Multisets;
import com.google.common.primitives.Longs;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.Access;
import onbai.core.course.KeysRule;
import onbai.core.course.WorkRules;
import onbai.core.dates.Audience;
import onbai.core.dates.Dates;
import onbai.core.dates.Moment;
import onbai.core.dates.Place;
import onbai.core.dates.SetDates;
import onbai.core.dates.Timetable;
import onbai.core.standing.Percent;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StoredDates;
import onbai.platform.database.Sql;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import onbai.teaching.schedule.ScheduleRow.Field;
import onbai.teaching.schedule.ScheduleView.Learner;
import org.jspecify.annotations.Nullable;

/** Gathers the Schedule page. */
@Singleton
record ShowSchedule(Sql sql, StoredDates stored, Schedules schedules) {
    private static final int LESSONS_PER_PAGE = 50;
    private static final int MOST_EXCEPTIONS = 200;

    private static final String STUDENTS = """
            select id, name, email, cohort_id,
                   coalesce((select place.name from roster_place place where (claimed_by, course_id) = (account.id, :course)), '') as list_name,
                   coalesce((select factor from extra_time where (account_id, course_id) = (id, :course)), 1) as factor,
                   (select count(*) from lesson_dates where (account_id, course_id) = (id, :course)) as lessons
            from student join account on id = account_id where course_id = :course
            """;

    /** By id or by address, and only in the class, so that an instructor cannot probe who has an account. */
    Learner student(Classroom room, String idOrEmail) {
        return sql.query(
                        STUDENTS
                                + "and account_id = coalesce(:id::bigint, (select id from account where email = lower(:email)))")
                .bind("course", room.course().id())
                .bind("id", Longs.tryParse(idOrEmail))
                .bind("email", idOrEmail)
                .mapTo(Learner.class)
                .findOne()
                .orElseThrow(
                        () -> Refusal.invalid("schedule.noStudent").leadingTo(room.url("/schedule"), "schedule.back"));
    }

    /** By their account's address, else by the address or student ID on the class list. */
    Optional<Learner> find(Classroom room, String typed) {
        return sql.query(STUDENTS + """
                and account_id in (select id from account where email = lower(:typed)
                                   union select claimed_by from roster_place place
                                   where course_id = :course and lower(:typed) in (lower(place.email), lower(student_number)))
                order by email = lower(:typed) desc, id limit 1""")
                .bindMap(Map.of("course", room.course().id(), "typed", typed))
                .mapTo(Learner.class)
                .findOne();
    }

    /** With no zone named, it is the one that most dates were set in, else the instructor's. */
    ScheduleView view(Classroom room, @Nullable Learner student, String notFound, String zoneName, int page) {
        LiveCourse course = room.course();
        Timetable all = stored.whole(course.id());
        Timetable running = stored.running(course.id(), null);
        ZoneId usual = Multisets.copyHighestCountFirst(
                        running.all().stream().map(SetDates::zone).collect(toImmutableMultiset()))
                .stream()
                .findFirst()
                .orElse(room.viewer().zone());
        ZoneId zone = TypedDates.zone(zoneName, usual);
        List<Audience> narrowestFirst = Stream.of(
                        student == null ? Audience.cohort(room.cohortId()) : Audience.student(student.id()),
                        Audience.cohort(student == null ? null : student.cohortId()),
                        Audience.EVERYONE)
                .distinct()
                .toList();
        Place place = student == null ? null : schedules.place(student.id(), course.id());
        var paging =
                new Paging(page, LESSONS_PER_PAGE, course.lessonsAndDrafts().size());
        List<ScheduleRow> rows = List.copyOf(course.lessonsAndDrafts()).subList(paging.offset(), paging.last()).stream()
                .map(lesson -> row(lesson, all, running, narrowestFirst, place, zone))
                .toList();
        return new ScheduleView(
                room,
                student,
                zone,
                paging,
                rows,
                !all.all().isEmpty(),
                student == null ? exceptions(room) : List.of(),
                notFound);
    }

    private ScheduleRow row(
            LiveLesson lesson,
            Timetable all,
            Timetable running,
            List<Audience> narrowestFirst,
            @Nullable Place student,
            ZoneId zone) {
        Optional<SetDates> own = all.find(lesson.id(), narrowestFirst.get(0));
        List<SetDates> holding = narrowestFirst.stream()
                .flatMap(audience -> all.find(lesson.id(), audience).stream())
                .toList();
        // Days after joining can be worked out only for one student.
        Dates dates = holding.stream().anyMatch(SetDates::countsDays) && student == null
                ? null
                : all.dates(
                        lesson.id(),
                        student != null
                                ? student
                                : new Place(null, narrowestFirst.get(0).cohortId(), Instant.EPOCH, null));
        List<Field> fields = List.of(
                field("opens", own, holding, SetDates::opens, dates, Dates::opens, zone),
                field("due", own, holding, SetDates::due, dates, Dates::due, zone),
                field("closes", own, holding, SetDates::closes, dates, Dates::closes, zone));
        List<WorkRules> work = lesson.isCheckpoint()
                ? List.of(WorkRules.of(lesson.content()))
                : lesson.items().stream()
                        .filter(item -> item.kind().isGraded())
                        .map(item -> WorkRules.of(item.content()))
                        .toList();
        boolean closes = running.hasClosing(lesson.id(), narrowestFirst.get(0).accountId());
        // A rule that the author wrote waits at least as long as the default.
        Optional<WorkRules> waiting = work.stream()
                .filter(rules -> rules.keysWith(closes) == KeysRule.AFTER_CLOSE)
                .max(Comparator.comparing(rules -> rules.keys() != null));
        return new ScheduleRow(
                lesson,
                !work.isEmpty(),
                fields,
                own.map(SetDates::latePenalty).map(Percent::of).orElse(null),
                first(holding, SetDates::latePenalty).map(Percent::of).orElse(null),
                waiting.map(rules -> schedules.lastClosing(running, lesson, rules))
                        .orElse(null),
                narrowestFirst.size() > 1
                        ? List.of()
                        : running.of(lesson.id()).stream()
                                .map(SetDates::audience)
                                .filter(other -> !other.equals(Audience.EVERYONE))
                                .toList(),
                isOpenToOutsiders(lesson, own, all));
    }

    /** Dates that are not everyone's bind nobody outside the class. */
    private static boolean isOpenToOutsiders(LiveLesson lesson, Optional<SetDates> own, Timetable all) {
        return lesson.content().access() != Access.CLASS
                && own.map(SetDates::opens).isPresent()
                && all.find(lesson.id(), Audience.EVERYONE).map(SetDates::opens).isEmpty();
    }

    private static Field field(
            String name,
            Optional<SetDates> own,
            List<SetDates> holding,
            Function<SetDates, @Nullable Moment> set,
            @Nullable Dates dates,
            Function<Dates, @Nullable Instant> resolved,
            ZoneId zone) {
        Moment shown = dates == null ? first(holding, set).orElse(null) : Moment.of(resolved.apply(dates), null);
        return new Field(name, own.map(set).orElse(null), shown, zone);
    }

    private static <T> Optional<T> first(List<SetDates> sets, Function<SetDates, @Nullable T> part) {
        return sets.stream().flatMap(set -> Stream.ofNullable(part.apply(set))).findFirst();
    }

    private List<Learner> exceptions(Classroom room) {
        return sql.report(STUDENTS + """
                and account_id in (select account_id from extra_time where course_id = :course
                                   union select account_id from lesson_dates where course_id = :course)
                and account_id in (select account_id from students_of(:course, :cohort)) order by folded_name limit :most""")
                .bindMap(Map.of("course", room.course().id(), "most", MOST_EXCEPTIONS))
                .bind("cohort", room.cohortId())
                .mapTo(Learner.class)
                .list();
    }
}
