package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import onbai.platform.database.Sql;
import onbai.teaching.sums.ClassPart;
import onbai.teaching.sums.PartialSums;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Adds up a class's totals. It reads those of only the parts that have changed, or in which a date has passed. */
@Singleton
record AddUpClass(Sql sql, CountStudents count, PartialSums partialSums) {
    private static final int FEWEST_IN_PART = 250;

    /** A row that is still behind gives its part a stamp that no survey will find. */
    private static final String ROWS = """
            select hashint8extended(student.account_id, case when %s then -1 else student.changes end) as stamp, holds_until, %s
            from %%s %s""".formatted(CountStudents.BEHIND, Gradebook.TOTALS, Gradebook.WITH_TOTALS);

    private record Topic(long course, @Nullable Long cohort, long syllabus, long era, LocalDate today) {}

    private record Row(
            long stamp,
            @Nullable Instant holdsUntil,
            long accountId,
            Instant activeAt,
            @Nested Totals totals) {}

    /** @param recount is first given the students whose totals are out of date, if there are any */
    ClassSums of(Syllabus syllabus, @Nullable Long cohort, Instant now, Consumer<List<Long>> recount) {
        var topic = new Topic(
                syllabus.course().id(),
                cohort,
                syllabus.digest(),
                count.era(syllabus),
                LocalDate.ofInstant(now, ZoneOffset.UTC));
        Function<String, Query> prepare =
                text -> syllabus.bind(sql.report(text), cohort).bindMap(Map.of("now", now, "today", topic.today()));
        return partialSums.total(
                topic,
                ClassPart.survey(syllabus.students(), prepare, FEWEST_IN_PART),
                () -> new ClassSums(syllabus, Need.awayIfSilentSince(now)),
                sums -> sums.holdAt(now),
                (changed, sums) -> {
                    List<Long> behind = ClassPart.rowsOf(changed, CountStudents.behind(syllabus), prepare)
                            .map(row -> row.getColumn("account_id", Long.class))
                            .list();
                    if (!behind.isEmpty()) {
                        recount.accept(behind);
                    }
                    sql.stream(
                            ClassPart.rowsOf(changed, ROWS.formatted(syllabus.students()), prepare),
                            Row.class,
                            row -> sums.of(row.accountId(), row.stamp())
                                    .add(row.accountId(), row.activeAt(), row.totals(), row.holdsUntil()));
                });
    }
}
