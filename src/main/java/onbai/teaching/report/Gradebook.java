package onbai.teaching.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import jakarta.inject.Singleton;
import java.sql.Array;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import onbai.core.grading.TextForms;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;

/** Lists students with their totals. The number of statements does not depend on how many there are. */
@Singleton
public class Gradebook {
    private static final String DETAILS = """
            select student.account_id, account.name, account.email, active_at, %s,
                   coalesce(place.student_number, '') as number, coalesce(cohort.name, '') as cohort
            from %%s
            join account on account.id = student.account_id
            left join cohort on cohort.id = student.cohort_id
            left join roster_place place on (claimed_by, place.course_id) = (student.account_id, student.course_id)
            """.formatted(Totals.COLUMNS);

    /** The means of the students that a listing finds. */
    public record Averages(int students, Cell progress, Cell grade, Cell firstTry, Cell recall, List<Cell> scores) {}

    private record Matching(String from, List<Object> arguments) {}

    private final Database database;
    private final Clock clock;

    Gradebook(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    int count(Report report, Listing listing) {
        Matching matching = matching(report, listing);
        return database.one(
                "select count(*) from " + matching.from(),
                row -> row.asInt("count"),
                matching.arguments().toArray());
    }

    Averages averages(Report report, Listing listing) {
        Matching matching = matching(report, listing);
        String scores = report.syllabus().graded().stream()
                .map(graded -> "avg(scores[" + graded.number() + "])")
                .collect(joining(", "));
        return database.one(
                """
                select count(*), avg(lessons_done::float8) / nullif(%d, 0) as progress, avg(grade) as grade,
                       avg(first_try) as first_try, avg(recall) as recall, array[%s]::float8[] as scores
                from %s""".formatted(report.syllabus().lessons().size(), scores, matching.from()),
                row -> new Averages(
                        row.asInt("count"),
                        Cell.ofScore(row.valueOrNull("progress", Double.class)),
                        Cell.ofScore(row.valueOrNull("grade", Double.class)),
                        Cell.ofScore(row.valueOrNull("first_try", Double.class)),
                        Cell.ofRecall(row.valueOrNull("recall", Double.class)),
                        Arrays.stream((Double[]) requireNonNull(row.valueOrNull("scores", Array.class))
                                        .getArray())
                                .map(Cell::ofScore)
                                .toList()),
                matching.arguments().toArray());
    }

    /** Sorts bare ids, and fetches the rest for one page only. */
    List<Student> page(Report report, Listing listing, Paging paging) {
        Matching matching = matching(report, listing);
        String ids = "select student.account_id from %s order by %s, student.account_id offset %d limit %d"
                .formatted(matching.from(), listing.orderBy(), paging.offset(), paging.size());
        return some(
                report,
                database.list(
                        ids,
                        row -> row.asLong("account_id"),
                        matching.arguments().toArray()));
    }

    /** In the order given, leaving out any who are not in view. */
    List<Student> some(Report report, List<Long> accounts) {
        Long[] ids = accounts.toArray(Long[]::new);
        return database.list(
                DETAILS.formatted(report.students())
                        + "where student.account_id = any (?) order by array_position(?, student.account_id)",
                reader(report),
                ids,
                ids);
    }

    Student one(Report report, long account) {
        return some(report, List.of(account)).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "classes.noStudent"));
    }

    void each(Report report, Consumer<Student> sink) {
        database.stream(
                DETAILS.formatted(report.students()) + "order by folded_name, student.account_id",
                reader(report),
                sink);
    }

    /** PostgreSQL drops the left join with accounts where no name is searched or sorted by. */
    private static Matching matching(Report report, Listing listing) {
        var from = new StringBuilder(
                report.students() + " left join account on account.id = student.account_id where true ");
        List<Object> arguments = new ArrayList<>();
        Need need = listing.need();
        if (need != null) {
            from.append("and need = ? ");
            arguments.add(need.label());
        }
        if (!listing.search().isEmpty()) {
            from.append("""
                     and (folded_name like all (?) or strpos(email, lower(?)) > 0 or account.id in (
                      select claimed_by from roster_place where course_id = ? and lower(student_number) = lower(?)))""");
            String[] words = Arrays.stream(TextForms.fold(listing.search()).split("\\s+"))
                    .map(word -> "%" + word.replaceAll("[%_\\\\]", "\\\\$0") + "%")
                    .toArray(String[]::new);
            arguments.addAll(
                    List.of(words, listing.search(), report.room().course().id(), listing.search()));
        }
        return new Matching(from.toString(), arguments);
    }

    private Row.Reader<Student> reader(Report report) {
        Instant now = clock.instant();
        return row -> {
            Instant activeAt = row.instant("active_at");
            return new Student(
                    report.syllabus(),
                    row.asLong("account_id"),
                    row.text("name"),
                    row.text("email"),
                    row.text("number"),
                    row.text("cohort"),
                    activeAt,
                    Duration.between(activeAt, now),
                    Totals.read(row, report.syllabus()));
        };
    }
}
