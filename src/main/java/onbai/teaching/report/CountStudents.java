package onbai.teaching.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import onbai.core.scheduling.Fsrs;
import onbai.core.scheduling.Memory;
import onbai.learning.practice.ModelInForce;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import onbai.teaching.classes.Batches;

/**
 * Finds students whose totals are out of date, and counts them again. It reads an enrolment's count of changes before
 * the work itself, so a write that comes between the two is counted next time.
 */
@Singleton
class CountStudents {
    private static final String FIND = """
            select account_id, changes, active_at, %s
            from (select course_id, account_id, student.changes, active_at
                  from %%s student left join student_total total using (course_id, account_id)
                  where total.changes is distinct from student.changes or syllabus <> ? or counted_on < ?
                  order by active_at desc limit ?) stale""".formatted(ModelInForce.column("stale.course_id", "stale.account_id"));

    private static final String READ = """
            select account_id, 'item' as kind, item_id as id, done, first_score as score,
                   attempts, stability, difficulty, reviewed_at
            from learner_item where account_id = any (?) and course_id = ?
            union all
            select account_id, 'lesson', lesson_id, true, null, null, null, null, null
            from lesson_passage where account_id = any (?) and course_id = ?
            union all
            select account_id, kind, subject_id, passed or override_passes, coalesce(override_score, best_score),
                   null, null, null, null
            from mark where account_id = any (?) and course_id = ?""";

    /** In the order of the key, so that two counts at once cannot deadlock. The older of them undoes nothing. */
    private static final String WRITE =
            """
            insert into student_total as total (course_id, account_id, changes, syllabus, counted_on, %s)
            select course_id, account, fresh.changes, ?, ?, "lessonsDone", grade, "firstTry", recall,
                   need, "needSubject", "needAmount", decode(lessons, 'base64'), scores
            from json_to_recordset(?::json) fresh (
                   account bigint, changes bigint, "lessonsDone" integer, grade float8, "firstTry" float8,
                   recall float8, need text, "needSubject" bigint, "needAmount" float8, lessons text,
                   scores float8[])
            join enrolment on (course_id, account_id) = (?, account)
            order by account
            on conflict (course_id, account_id) do update
            set (changes, syllabus, counted_on, %s) = (excluded.changes, excluded.syllabus, excluded.counted_on, %s)
            where (excluded.changes, excluded.counted_on) >= (total.changes, total.counted_on)
               or excluded.syllabus <> total.syllabus
            """.formatted(Totals.COLUMNS, Totals.COLUMNS, Totals.COLUMNS.replaceAll("\\w+", "excluded.$0"));

    private record Stale(long account, long changes, Instant activeAt, Fsrs model) {}

    record Counted(
            long account, long changes, @JsonUnwrapped Totals totals) {}

    private final Database database;
    private final Clock clock;

    CountStudents(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /**
     * Takes the most recently active first, and returns whether others are left.
     *
     * @param students a subquery, as a classroom gives it
     */
    boolean batch(Syllabus syllabus, String students) {
        Instant now = clock.instant();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        int most = Batches.size(syllabus.course());
        List<Stale> found = database.list(
                FIND.formatted(students),
                row -> new Stale(
                        row.asLong("account_id"),
                        row.asLong("changes"),
                        row.instant("active_at"),
                        ModelInForce.read(row)),
                syllabus.digest(),
                today,
                most + 1);
        if (!found.isEmpty()) {
            List<Counted> counted = count(syllabus, found.subList(0, Math.min(most, found.size())), now);
            database.update(
                    WRITE,
                    syllabus.digest(),
                    today,
                    StoredJson.write(counted),
                    syllabus.course().id());
        }
        return found.size() > most;
    }

    private List<Counted> count(Syllabus syllabus, List<Stale> students, Instant now) {
        Map<Long, Tally> tallies = new HashMap<>();
        Long[] ids = students.stream().map(Stale::account).toArray(Long[]::new);
        long course = syllabus.course().id();
        students.forEach(student -> tallies.put(student.account(), new Tally(syllabus, student.model(), now)));
        database.stream(
                READ,
                row -> add(row, Objects.requireNonNull(tallies.get(row.asLong("account_id")))),
                unused -> {},
                ids,
                course,
                ids,
                course,
                ids,
                course);
        return students.stream()
                .map(student -> new Counted(
                        student.account(),
                        student.changes(),
                        Objects.requireNonNull(tallies.get(student.account())).totals(student.activeAt())))
                .toList();
    }

    private static Tally add(Row row, Tally tally) throws SQLException {
        String kind = row.text("kind");
        long id = row.asLong("id");
        switch (kind) {
            case "item" ->
                tally.item(
                        id,
                        row.is("done"),
                        row.asInt("attempts"),
                        row.valueOrNull("score", Double.class),
                        new Memory(row.asDouble("stability"), row.asDouble("difficulty")),
                        row.instant("reviewed_at"));
            case "lesson" -> tally.passage(id);
            default -> tally.mark(kind, id, row.asDouble("score"), row.is("done"));
        }
        return tally;
    }
}
