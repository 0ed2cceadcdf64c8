package onbai.teaching.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import onbai.core.scheduling.Fsrs;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.Grades;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.teaching.classes.Batches;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Finds students whose totals are out of date, and counts them again. It reads an enrolment's count of changes before
 * the work itself, so a write that comes between the two is counted next time.
 */
@Singleton
record CountStudents(Sql sql, Grades grades, Clock clock) {

    private static final String FIND = """
            select account_id, changes, active_at, parameters
            from (select course_id, account_id, student.changes, active_at
                  from %s student left join (select * from student_total where term = :term) total using (course_id, account_id)
                  where (total.changes is distinct from student.changes or syllabus <> :syllabus or counted_on < :today
                               or holds_until <= :now)
                    and (account_id = :student or :student::bigint is null)
                  order by active_at desc limit :most) stale, model_in_force(course_id, account_id)
            order by active_at desc""";

    /**
     * In the order of the key, so that two counts at once cannot deadlock; the older of them undoes nothing. The lock
     * drops an account that is being deleted.
     */
    private static final String WRITE = """
            insert into student_total as total
            select fresh.* from json_populate_recordset(null::student_total, :rows::json) fresh,
            lateral (select from enrolment where (course_id, account_id) = (fresh.course_id, fresh.account_id)
                     for key share skip locked) enrolled
            order by account_id
            on conflict (course_id, account_id, term) do update
            set (changes, syllabus, counted_on, holds_until, %s)
                = (excluded.changes, excluded.syllabus, excluded.counted_on, excluded.holds_until, %s)
            where (excluded.changes, excluded.counted_on) >= (total.changes, total.counted_on)
               or excluded.syllabus <> total.syllabus
            """.formatted(Totals.COLUMNS, Totals.COLUMNS.replaceAll("\\w+", "excluded.$0"));

    private record Stale(long accountId, long changes, Instant activeAt, List<Double> parameters) {}

    private record Passage(long accountId, long lessonId) {}

    private record Counted(
            long courseId,
            long accountId,
            long term,
            long changes,
            long syllabus,
            LocalDate countedOn,
            @Nullable Instant holdsUntil,
            @JsonUnwrapped Totals totals) {}

    /** Takes the most recently active first, and returns whether others are left. A null narrows nothing. */
    boolean batch(Syllabus syllabus, @Nullable Long cohort, @Nullable Long student) {
        Instant now = clock.instant();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        long course = syllabus.course().id();
        int most = Batches.size(syllabus.course());
        List<Stale> found = sql.report(FIND.formatted(syllabus.students()))
                .bindMap(Map.of("course", course, "syllabus", syllabus.digest(), "today", today, "most", most + 1))
                .bind("now", now)
                .bind("term", syllabus.term())
                .bind("cohort", cohort)
                .bind("student", student)
                .mapTo(Stale.class)
                .list();
        if (!found.isEmpty()) {
            List<Stale> batch = found.subList(0, Math.min(most, found.size()));
            Map<Long, StudentCounter> counters = count(syllabus, batch, now);
            List<Counted> counted = batch.stream()
                    .map(stale -> new Counted(
                            course,
                            stale.accountId(),
                            syllabus.term(),
                            stale.changes(),
                            syllabus.digest(),
                            today,
                            requireNonNull(counters.get(stale.accountId())).holdsUntil(),
                            requireNonNull(counters.get(stale.accountId())).totals(stale.activeAt())))
                    .toList();
            sql.update(WRITE).bind("rows", JsonRows.of(counted)).execute();
        }
        return found.size() > most;
    }

    private Map<Long, StudentCounter> count(Syllabus syllabus, List<Stale> students, Instant now) {
        List<Long> ids = Lists.transform(students, Stale::accountId);
        Map<Long, GradeSheet> sheets = grades.of(ids, syllabus.course(), syllabus.archivedCohort());
        Map<Long, StudentCounter> counters = students.stream()
                .collect(toMap(
                        Stale::accountId,
                        stale -> new StudentCounter(
                                syllabus,
                                requireNonNull(sheets.get(stale.accountId())),
                                Fsrs.of(stale.parameters()),
                                now)));
        Function<String, Query> theirs =
                select -> sql.query(select + " where account_id = any (:students) and course_id = :course")
                        .bindArray("students", Long.class, ids)
                        .bind("course", syllabus.course().id());
        sql.stream(
                theirs.apply(
                        "select account_id, item_id, done, tries, first_score, stability, missed, reviewed_at from item_memory"),
                StudentCounter.ItemRow.class,
                item -> requireNonNull(counters.get(item.accountId())).item(item));
        sql.stream(
                theirs.apply("select account_id, lesson_id from lesson_passage"),
                Passage.class,
                passage -> requireNonNull(counters.get(passage.accountId())).passage(passage.lessonId()));
        return counters;
    }
}
