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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import onbai.core.scheduling.Fsrs;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.Grades;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.teaching.sums.StudentBatches;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Finds students whose totals are out of date, and counts them again. It reads an enrolment's count of changes before
 * the work itself, so a write that comes between the two is counted next time.
 */
@Singleton
record CountStudents(Sql sql, Grades grades, Clock clock) {

    /** Of a {@code student} and their {@code total}, which may be missing. */
    static final String BEHIND = """
            (total.changes is distinct from student.changes or syllabus <> :syllabus or counted_on < :today or holds_until <= :now)""";

    private static final String FIND = """
            select account_id, changes, active_at, parameters
            from (%s and (student.account_id = any (:among) or cardinality(:among) = 0)
                  order by active_at desc limit :most) stale, model_in_force(course_id, account_id)
            order by active_at desc""";

    /**
     * A replica that lags may write totals by an old syllabus over newer ones. The era tells the others, which would
     * otherwise not look at those students again.
     */
    private static final String SWITCH = """
            insert into counted_syllabus as last values (:course, :term, :syllabus)
            on conflict (course_id, term) do update set (syllabus, era) = (:syllabus, last.era + 1) where last.syllabus <> :syllabus
            """;

    /**
     * In the order of the key, so that two counts at once cannot deadlock; the older of them undoes nothing. The lock
     * drops an account that is being deleted.
     */
    private static final String WRITE =
            """
            with switched as (%s)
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
            """.formatted(SWITCH, Totals.COLUMNS, Totals.COLUMNS.replaceAll("\\w+", "excluded.$0"));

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

    /** The SQL for the students whose totals are out of date. */
    static String behind(Syllabus syllabus) {
        return """
                select student.* from %s student left join student_total total
                  on (total.course_id, total.account_id, term) = (student.course_id, student.account_id, :term)
                where %s""".formatted(syllabus.students(), BEHIND);
    }

    /** It stays the same for as long as no totals are written by another syllabus. */
    long era(Syllabus syllabus) {
        Supplier<Optional<Long>> present = () -> sql.query(
                        "select era from counted_syllabus where (course_id, term, syllabus) = (:course, :term, :syllabus)")
                .bindMap(key(syllabus))
                .mapTo(Long.class)
                .findOne();
        // The switch locks the row, so the look after it cannot fail.
        return present.get()
                .orElseGet(() -> sql.inTransaction(() -> {
                    sql.update(SWITCH).bindMap(key(syllabus)).execute();
                    return present.get().orElseThrow();
                }));
    }

    /** Takes the most recently active first, and returns whether others are left. A null or an empty list narrows nothing. */
    boolean batch(Syllabus syllabus, @Nullable Long cohort, List<Long> among) {
        Instant now = clock.instant();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        long course = syllabus.course().id();
        int most = StudentBatches.size(syllabus.course());
        List<Stale> found = syllabus.bind(sql.report(FIND.formatted(behind(syllabus))), cohort)
                .bindMap(Map.of("now", now, "today", today, "most", most + 1))
                // Many are found sooner by one pass over the class.
                .bindArray("among", Long.class, among.size() > most ? List.of() : among)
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
            sql.update(WRITE)
                    .bindMap(key(syllabus))
                    .bind("rows", JsonRows.of(counted))
                    .execute();
        }
        return found.size() > most;
    }

    private static Map<String, Long> key(Syllabus syllabus) {
        return Map.of("course", syllabus.course().id(), "term", syllabus.term(), "syllabus", syllabus.digest());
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
