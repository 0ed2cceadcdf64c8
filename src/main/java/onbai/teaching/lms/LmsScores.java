package onbai.teaching.lms;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.catalog.LiveCourse;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.Grades;
import onbai.platform.database.JsonRows;
import onbai.platform.database.Sql;
import onbai.platform.lti.Services;
import org.jspecify.annotations.Nullable;

/**
 * What each cell of the LMS's gradebook should hold, and whether it does. Only a cell's latest value is kept, so changes
 * gather, and after any outage the last one is what is sent.
 */
@Singleton
record LmsScores(Sql sql, Grades grades, LmsClasses classes, Clock clock) {
    private static final int BATCH = 200;

    /** Given {@code class.id} and {@code :now}. */
    static final String DUE = """
            lms_column join lms_score score on column_id = lms_column.id join lms_student using (class_id, subject)
            where class_id = class.id and send_at <= :now""";

    record Behind(String subject, long accountId, long changes) {}

    /** {@code refusal} is the status with which the last try was turned down. */
    public record Due(
            long columnId,
            String subject,
            String url,
            @Nullable Integer refusal) {
        Duration waitAfter(int status) {
            return Duration.ofMinutes(
                    switch (status) {
                        // The LMS's cell is newer than our timestamp, which a later one mends.
                        case 409 -> 1;
                        // A passing fault, or a locked grade.
                        case 500 -> refusal == null ? 1 : 10;
                        default -> 60;
                    });
        }
    }

    /** Has every student's cells worked out again. */
    void doubtAll(LmsClass linked) {
        sql.update("update lms_member set counted = null where class_id = :id and counted is not null")
                .bindMethods(linked)
                .execute();
    }

    /** Works out the cells of some students whose record has changed. Returns whether there may be more. */
    boolean recount(LmsClass linked, LiveCourse course, Supplier<List<LmsColumns.Column>> columns) {
        return classes.inTurn(linked, () -> {
                    List<Behind> behind = sql.report("""
                    select subject, account_id, changes from lms_student
                    where class_id = :id and counted is distinct from changes limit :most""")
                            .bindMap(Map.of("id", linked.id(), "most", BATCH))
                            .mapTo(Behind.class)
                            .list();
                    if (!behind.isEmpty()) {
                        store(linked, behind, cells(linked, course, columns.get(), behind));
                    }
                    return behind.size() == BATCH;
                })
                .orElse(false);
    }

    /** Those that were refused or tried lately come last, so that one on which the LMS fails holds up no other. */
    List<Due> due(LmsClass linked) {
        return sql.report(
                        "select due.* from lms_class class, lateral (select column_id, subject, url, refusal, stamp from %s) due where id = :id order by refusal is not null, stamp nulls first limit :most"
                                .formatted(DUE))
                .bindMap(Map.of("id", linked.id(), "now", clock.instant(), "most", BATCH))
                .mapTo(Due.class)
                .list();
    }

    /** Takes the cell's value together with a timestamp later than any it has had, by the whole second that Moodle needs. */
    Optional<Services.Score> stamp(Due due) {
        return sql.query("""
                update lms_score set stamp = greatest(date_trunc('second', :now::timestamptz), stamp + interval '1 second')
                where (column_id, subject) = (:columnId, :subject) and send_at is not null returning subject, percent, stamp""")
                .bindMethods(due)
                .bind("now", clock.instant())
                .mapTo(Services.Score.class)
                .findOne();
    }

    void taken(Due due, Services.Score sent) {
        settle(due, sent, null, null);
    }

    void refused(Due due, Services.Score sent, int status) {
        settle(due, sent, clock.instant().plus(due.waitAfter(status)), status);
    }

    /** Also what the LMS has taken, in case it has lost or changed it since. */
    void sendAgain(LmsClass linked) {
        sql.update("""
                update lms_score set send_at = :now, refusal = null
                where column_id in (select id from lms_column where class_id = :id)""")
                .bindMap(Map.of("id", linked.id(), "now", clock.instant()))
                .execute();
    }

    /** Moodle erases the grades of a student who is unenrolled. These wait until the student is back. */
    void sendOnReturn(LmsClass linked, String subject) {
        sql.update("""
                update lms_score set send_at = :now, refusal = null
                where column_id in (select id from lms_column where class_id = :id) and subject = :subject and percent is not null""")
                .bindMap(Map.of("id", linked.id(), "subject", subject, "now", clock.instant()))
                .execute();
    }

    /** It changes nothing if the cell has had another value or another try meanwhile. */
    private void settle(Due due, Services.Score sent, @Nullable Instant again, @Nullable Integer refusal) {
        sql.update("""
                update lms_score set send_at = :again::timestamptz, refusal = :refusal
                where (column_id, subject, stamp) = (:columnId, :subject, :sent.stamp) and percent is not distinct from :sent.percent""")
                .bindMethods(due)
                .bindMethods("sent", sent)
                .bindByType("again", again, Instant.class)
                .bind("refusal", refusal)
                .execute();
    }

    private List<LmsCell> cells(
            LmsClass linked, LiveCourse course, List<LmsColumns.Column> columns, List<Behind> students) {
        Map<Long, GradeSheet> sheets = grades.of(
                students.stream().map(Behind::accountId).toList(),
                course,
                linked.cohort().isArchived() ? linked.cohort() : null);
        return students.stream()
                .flatMap(student -> columns.stream()
                        .flatMap(column -> LmsCell.of(
                                column,
                                student.subject(),
                                student.accountId(),
                                requireNonNull(sheets.get(student.accountId())))
                                .stream()))
                .toList();
    }

    /** A cell that never had a score is never emptied, so what a teacher has put there stays. */
    private void store(LmsClass linked, List<Behind> counted, List<LmsCell> cells) {
        sql.update("""
                with cell as (
                    select * from json_to_recordset(:cells::json) cell ("column" bigint, subject text, account bigint, percent numeric)
                ), changed as (
                    update lms_score score set percent = cell.percent, account_id = account, send_at = :now, refusal = null
                    from cell where (column_id, score.subject) = ("column", cell.subject) and score.percent is distinct from cell.percent
                ), added as (
                    insert into lms_score (column_id, subject, account_id, percent, send_at)
                    select "column", subject, account, percent, :now from cell where percent is not null on conflict do nothing)
                update lms_member member set counted = changes
                from json_to_recordset(:counted::json) student (subject text, changes bigint)
                where class_id = :id and member.subject = student.subject""")
                .bindMap(Map.of("cells", JsonRows.of(cells), "counted", JsonRows.of(counted)))
                .bindMap(Map.of("id", linked.id(), "now", clock.instant()))
                .execute();
    }
}
