package onbai.teaching.lms;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.learning.grade.Grades;
import onbai.platform.database.Sql;
import onbai.platform.lti.PickedLinks.Link;
import onbai.platform.web.Paging;
import org.jspecify.annotations.Nullable;

/** What an instructor is shown of the grades that went to an LMS. */
@Singleton
record Deliveries(Sql sql, Grades grades, LmsColumns columns) {
    private static final int PAGE = 100;
    private static final String CELLS = """
            lms_column join lms_score on column_id = lms_column.id join lms_student using (class_id, subject, account_id)
            """;

    /** {@code title} is null for the course's grade, and empty for work that is no longer graded. */
    public record Column(long id, @Nullable String title, Tally tally) {}

    public record Tally(long columnId, int sent, int waiting, int refused) {
        int total() {
            return sent + waiting + refused;
        }
    }

    /** {@code refusal} is the LMS's HTTP status. */
    public record Line(
            long accountId,
            String name,
            @Nullable BigDecimal percent,
            @Nullable Instant sentAt,
            @Nullable Integer refusal) {
        public String refusalKey() {
            return switch (requireNonNullElse(refusal, 0)) {
                case 400, 422 -> "lms.refusedStudent";
                case 404 -> "lms.refusedColumn";
                case 409 -> "lms.refusedNewer";
                case 500 -> "lms.refusedLocked";
                default -> "lms.refusedOther";
            };
        }
    }

    /** {@code outside} counts the cohort's students who have not come in through this LMS's course, and get no grade there. */
    public record Headcount(int listed, int joined, int outside) {}

    public record Lines(Column column, List<Line> lines, Paging paging) {
        public String url() {
            return "?column=" + column.id();
        }
    }

    List<Column> columns(LmsClass linked, LiveCourse course) {
        Map<Long, Tally> tallies = sql.report("""
                select column_id, count(*) filter (where send_at is null) as sent, count(refusal) as refused,
                       count(*) filter (where send_at is not null and refusal is null) as waiting
                from %s where class_id = :id group by 1""".formatted(CELLS))
                .bindMethods(linked)
                .mapTo(Tally.class)
                .collect(toMap(Tally::columnId, tally -> tally));
        List<Link> work =
                OfferedLinks.of(course, grades.work(course, linked.cohort())).work();
        return columns.of(linked).stream()
                .map(column -> new Column(
                        column.id(),
                        column.target().isCourseGrade()
                                ? null
                                : work.stream()
                                        .filter(link -> link.target().equals(column.key()))
                                        .map(Link::title)
                                        .findFirst()
                                        .orElse(""),
                        tallies.getOrDefault(column.id(), new Tally(column.id(), 0, 0, 0))))
                .toList();
    }

    /** What failed comes first. */
    Lines page(Column column, int number) {
        var paging = new Paging(number, PAGE, column.tally().total());
        List<Line> lines = sql.report("""
                select account_id, name, percent, case when send_at is null then stamp end as sent_at, refusal
                from %s join account on account.id = account_id where column_id = :column
                order by refusal is null, send_at is null, folded_name, account_id offset :offset limit :size""".formatted(CELLS))
                .bindMethods(paging)
                .bind("column", column.id())
                .mapTo(Line.class)
                .list();
        return new Lines(column, lines, paging);
    }

    Headcount headcount(LmsClass linked) {
        return sql.report("""
                select count(*) as listed, count(*) filter (where joined) as joined,
                       (select count(*) from (select account_id from students_of(:courseId, :cohort.id)
                                              except select account_id from lms_student where class_id = :id) others) as outside
                from lms_member where class_id = :id and not dropped""").bindMethods(linked).mapTo(Headcount.class).one();
    }
}
