package onbai.learning.exam;

import com.google.common.primitives.Ints;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.core.scheduling.StudyDay;
import onbai.learning.review.ReviewableItems;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** The table {@code exam}, and the exams that a course's schedule holds. */
@Singleton
record Exams(Sql sql, Schedules schedules, Clock clock) {

    private static final int MOST_DAYS_AHEAD = 366;
    private static final int LOWEST_TARGET = 80;
    private static final int HIGHEST_TARGET = 99;

    private record Row(
            long courseId,
            long deckId,
            long lessonId,
            @Nullable LocalDate day,
            int target,
            @Nullable LocalDate chosenOn,
            List<Long> chosenIds) {}

    LocalDate today(Viewer learner) {
        return StudyDay.of(clock.instant(), learner.zone());
    }

    /** Those that they are preparing for. */
    List<Exam> of(Viewer learner, ReviewableItems reviewable) {
        return sql
                .query("select * from exam where account_id = :id order by course_id, deck_id")
                .bindMethods(learner)
                .mapTo(Row.class)
                .list()
                .stream()
                .flatMap(row -> Subject.all(reviewable).stream()
                        .filter(subject -> subject.courseId() == row.courseId() && subject.deckId() == row.deckId())
                        .flatMap(subject -> exam(learner, subject, row).stream()))
                .toList();
    }

    private Optional<Exam> exam(Viewer learner, Subject subject, Row row) {
        LocalDate today = today(learner);
        List<Long> chosen = row.chosenOn() == null || row.chosenOn().isBefore(today) ? null : row.chosenIds();
        LocalDate day = row.day();
        return day != null
                ? Optional.of(new Exam(subject, day, null, row.target(), chosen))
                        .filter(exam -> !day.isBefore(today))
                : scheduled(learner, subject, row.lessonId())
                        .map(exam -> new Exam(subject, exam.day(), exam.checkpoint(), row.target(), chosen));
    }

    /** The checkpoints that have a date for this learner within a year, the soonest first. */
    List<Exam> scheduled(Viewer learner, Subject subject) {
        LiveCourse course = subject.course();
        if (course == null) {
            return List.of();
        }
        StudentDates dates = schedules.of(learner.id(), course.id());
        return course.lessons().stream()
                .filter(LiveLesson::isCheckpoint)
                .flatMap(checkpoint -> sittingTime(dates.of(checkpoint))
                        .map(time -> StudyDay.of(time, learner.zone()))
                        .filter(day -> isInReach(learner, day))
                        .map(day -> new Exam(subject, day, checkpoint, Exam.USUAL_TARGET, null))
                        .stream())
                .sorted(Comparator.comparing(Exam::day))
                .toList();
    }

    private Optional<Exam> scheduled(Viewer learner, Subject subject, long checkpoint) {
        return scheduled(learner, subject).stream()
                .filter(exam -> exam.checkpoint() != null && exam.checkpoint().id() == checkpoint)
                .findFirst();
    }

    /** When it is due or closes. One that only opens is taken to be sat then. */
    private Optional<Instant> sittingTime(Dates dates) {
        return Optional.ofNullable(dates.expectedBy() == null ? dates.opens() : dates.expectedBy())
                .filter(clock.instant()::isBefore);
    }

    private boolean isInReach(Viewer learner, LocalDate day) {
        LocalDate today = today(learner);
        return !day.isBefore(today) && !day.isAfter(today.plusDays(MOST_DAYS_AHEAD));
    }

    /** It replaces their exam on that subject. With a {@code checkpoint} other than 0, the day follows the schedule. */
    void set(Viewer learner, Subject subject, long checkpoint, String typedDay, String typedTarget) {
        Integer target = Ints.tryParse(typedTarget.strip());
        if (target == null || target < LOWEST_TARGET || target > HIGHEST_TARGET) {
            throw Refusal.invalid("exam.targetRange", LOWEST_TARGET, HIGHEST_TARGET);
        } else if (checkpoint != 0 && scheduled(learner, subject, checkpoint).isEmpty()) {
            throw new Refusal(409, "exam.notScheduled");
        }
        sql.update("""
                        insert into exam (account_id, course_id, deck_id, lesson_id, day, target)
                        values (:learner, nullif(:courseId, 0), nullif(:deckId, 0), nullif(:checkpoint, 0), :day, :target)
                        on conflict (account_id, coalesce(course_id, 0), coalesce(deck_id, 0)) do update
                        set (lesson_id, day, target, chosen_on) = (excluded.lesson_id, excluded.day, excluded.target, null)
                        where (exam.lesson_id, exam.day, exam.target)
                              is distinct from (excluded.lesson_id, excluded.day, excluded.target)""")
                .bindMethods(subject)
                .bindMap(Map.of("learner", learner.id(), "checkpoint", checkpoint, "target", target))
                .bindByType("day", checkpoint == 0 ? day(learner, typedDay) : null, LocalDate.class)
                .execute();
    }

    private LocalDate day(Viewer learner, String typed) {
        try {
            LocalDate day = LocalDate.parse(typed.strip());
            if (isInReach(learner, day)) {
                return day;
            }
            throw Refusal.invalid("exam.dayRange");
        } catch (DateTimeParseException unreadable) {
            throw Refusal.invalid("exam.dayRange");
        }
    }

    void remove(Viewer learner, Subject subject) {
        sql.update("""
                        delete from exam
                        where (account_id, coalesce(course_id, 0), coalesce(deck_id, 0)) = (:learner, :courseId, :deckId)""").bindMethods(subject).bind("learner", learner.id()).execute();
    }

    void keepChoice(Viewer learner, Subject subject, List<Long> ids) {
        sql.update("""
                        update exam set (chosen_on, chosen_ids) = (:today, :ids)
                        where (account_id, coalesce(course_id, 0), coalesce(deck_id, 0)) = (:learner, :courseId, :deckId)""")
                .bindMethods(subject)
                .bindMap(Map.of("learner", learner.id(), "today", today(learner)))
                .bindArray("ids", Long.class, ids)
                .execute();
    }
}
