package onbai.teaching.report;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import onbai.platform.database.Sql;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Lists students with their totals. The number of statements does not depend on how many there are. */
@Singleton
public record Gradebook(Sql sql, Clock clock) {

    /** Totals are null until counted for this syllabus. The coalesce keeps the planner from taking a new digest to match no row. */
    static final String WITH_TOTALS = """
            student left join student_total total
             on (total.course_id, total.account_id, term) = (student.course_id, student.account_id, :term)
            and coalesce(syllabus = :syllabus, false)
            """;

    /** A student who has not been counted yet reads as one who has done nothing. */
    static final String TOTALS = """
            student.account_id, active_at, lessons_done, grade, so_far, first_try, recall, coalesce(needs, '{}') as needs,
            coalesce(need_subjects, '{}') as need_subjects, coalesce(need_amounts, '{}') as need_amounts,
            coalesce(lessons, :noLessons) as lessons, coalesce(scores, array_fill(null::float8, array[:graded])) as scores,
            coalesce(total.pending, '{}') as pending
            """;

    /** PostgreSQL drops each of these joins where nothing is read from it. */
    private static final String WITH_PEOPLE = WITH_TOTALS + """
            left join account on account.id = student.account_id
            left join cohort on cohort.id = student.cohort_id
            left join roster_place place on (claimed_by, place.course_id) = (student.account_id, student.course_id)
            """;

    private static final String DETAILS = """
            account.name, account.email, account.confirmed, coalesce(place.name, '') as list_name,
            coalesce(place.email, '') as list_email, coalesce(place.student_number, '') as number, coalesce(cohort.name, '') as cohort,
            """ + TOTALS;

    private static final String SEARCH = """
            and (account.folded_name like all (:words) or strpos(account.email, lower(:search)) > 0 or student.cohort_id = any (:named)
                 or student.account_id in (select claimed_by from roster_place place where course_id = :course and %s))
            """.formatted(Listing.FINDS_PLACE);

    /** The means of the students that a listing finds. */
    public record Averages(
            int students,
            PercentCell progress,
            PercentCell grade,
            PercentCell soFar,
            PercentCell firstTry,
            PercentCell recall,
            List<PercentCell> scores) {}

    private record Means(
            int count,
            @Nullable Double progress,
            @Nullable Double grade,
            @Nullable Double soFar,
            @Nullable Double firstTry,
            @Nullable Double recall,
            List<@Nullable Double> scores) {}

    private record Details(
            String name,
            String email,
            boolean confirmed,
            String listName,
            String listEmail,
            String number,
            String cohort,
            long accountId,
            Instant activeAt,
            @Nested Totals totals) {

        Student student(Syllabus syllabus, Instant now) {
            Duration idle = Duration.between(activeAt, now);
            return new Student(
                    syllabus, accountId, name, email, confirmed, listName, listEmail, number, cohort, activeAt, idle,
                    totals);
        }
    }

    int count(ClassReport report, Listing listing) {
        return matching(report, listing, "count(*)", "").mapTo(Integer.class).one();
    }

    Averages averages(ClassReport report, Listing listing) {
        String scores = report.syllabus().graded().stream()
                .map(graded -> "avg(scores[" + graded.number() + "])")
                .collect(joining(", "));
        String columns = """
                count(*), avg(lessons_done::float8) / nullif(:lessons, 0) as progress, avg(grade) as grade,
                avg(so_far) as so_far, avg(first_try) as first_try, avg(recall) as recall, array[%s]::float8[] as scores""".formatted(scores);
        Means means = matching(report, listing, columns, "")
                .bind("lessons", report.syllabus().lessons().size())
                .mapTo(Means.class)
                .one();
        return new Averages(
                means.count(),
                PercentCell.ofScore(means.progress()),
                PercentCell.ofScore(means.grade()),
                PercentCell.ofScore(means.soFar()),
                PercentCell.ofScore(means.firstTry()),
                PercentCell.ofRecall(means.recall()),
                means.scores().stream().map(PercentCell::ofScore).toList());
    }

    /** The accounts on one list of who needs help. */
    public List<Long> needing(ClassReport report, Need need) {
        return matching(report, new Listing("", need, false, "name", false), "student.account_id", "")
                .mapTo(Long.class)
                .list();
    }

    /** Sorts bare ids, and fetches the rest for one page only. */
    List<Student> page(ClassReport report, Listing listing, Paging paging) {
        String order = order(listing) + " offset :offset limit :size";
        return some(
                report,
                matching(report, listing, "student.account_id", order)
                        .bindMethods(paging)
                        .mapTo(Long.class)
                        .list());
    }

    /** In the order given, leaving out any who are not in view. */
    List<Student> some(ClassReport report, List<Long> accounts) {
        Instant now = clock.instant();
        return query(
                        report,
                        "select " + DETAILS + from(report, WITH_PEOPLE)
                                + "where student.account_id = any (:ids) order by array_position(:ids, student.account_id)")
                .bindArray("ids", Long.class, accounts)
                .mapTo(Details.class)
                .map(details -> details.student(report.syllabus(), now))
                .list();
    }

    public Student one(ClassReport report, long account) {
        return some(report, List.of(account)).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "classes.noStudent"));
    }

    /** Everyone in view, by name. */
    public void each(ClassReport report, Consumer<Student> sink) {
        each(report, Listing.BY_NAME, sink);
    }

    void each(ClassReport report, Listing listing, Consumer<Student> sink) {
        Instant now = clock.instant();
        sql.stream(
                matching(report, listing, DETAILS, order(listing)),
                Details.class,
                details -> sink.accept(details.student(report.syllabus(), now)));
    }

    private static String from(ClassReport report, String joins) {
        return " from " + report.syllabus().students() + " " + joins;
    }

    private static String order(Listing listing) {
        return "order by " + listing.orderBy() + ", student.account_id";
    }

    private Query matching(ClassReport report, Listing listing, String columns, String order) {
        Need need = listing.need();
        String filter = (need == null ? "" : " and :need = any (needs) ")
                + (listing.search().isEmpty() ? "" : SEARCH);
        Query query = query(
                report,
                "select %s %s where %s %s %s"
                        .formatted(columns, from(report, WITH_PEOPLE), !listing.absentOnly(), filter, order));
        return listing.bindSearch(query, report.room()).bind("need", need == null ? null : need.label());
    }

    private Query query(ClassReport report, String text) {
        return report.syllabus().bind(sql.report(text), report.room().cohortId());
    }
}
