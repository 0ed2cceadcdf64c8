package onbai.teaching.student;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Verdict;
import onbai.core.grading.Written;
import onbai.core.standing.Answer;
import onbai.core.standing.Percent;
import onbai.learning.checkpoint.AskedPrograms;
import onbai.learning.exercise.Task;
import onbai.learning.judge.Program;
import onbai.learning.regrade.GivenAnswer;
import onbai.learning.regrade.StoredAnswer;
import onbai.learning.written.WrittenAnswers;
import onbai.platform.database.Sql;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Paging;
import onbai.teaching.analysis.Typeset;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** One student's answers, each with the question as it was asked then and the verdict that stands. */
@Singleton
public record StudentAnswers(Sql sql, ItemVersions versions, AskedPrograms programs, WrittenAnswers written) {

    /** {@code answer} is in words; for a card it is the rating. */
    public record Line(
            Instant at,
            int number,
            Typeset question,
            boolean card,
            Typeset answer,
            Verdict verdict,
            boolean revealed,
            @Nullable Code code,
            @Nullable Essay essay) {
        public String tone() {
            return verdict.earnsCredit()
                    ? "good"
                    : verdict == Verdict.PARTIAL || verdict == Verdict.ALMOST ? "warn" : "bad";
        }

        public String verdictKey() {
            return "report.verdict_" + (card ? "card" + answer.plain() : revealed ? "revealed" : verdict.label());
        }
    }

    /**
     * A program in a checkpoint attempt.
     *
     * @param percent null while it is pending, and the line's verdict then says nothing
     * @param page of its question, below the class's own
     */
    public record Code(
            @Nullable Program program, @Nullable BigDecimal percent, AskedPrograms.Judged judged, String page) {}

    /**
     * A written answer in a checkpoint attempt.
     *
     * @param percent null while it is pending, and the line's verdict then says nothing
     * @param page of its marking, below the class's own; empty if nothing was written
     */
    public record Essay(String text, @Nullable BigDecimal percent, String page) {}

    private record Row(
            long itemId,
            int number,
            @Nullable Double score,
            Instant at,
            int place,
            Answer.Kind kind,
            @Nested StoredAnswer answer,
            @Nullable Verdict verdict,
            boolean revealed) {

        @Nullable
        BigDecimal percent() {
            return score == null ? null : Percent.of(score);
        }

        Line asWork(String title, @Nullable Code code, @Nullable Essay essay) {
            return new Line(
                    at,
                    place,
                    Typeset.verbatim(title),
                    false,
                    Typeset.verbatim(""),
                    requireNonNullElse(verdict, Verdict.UNREADABLE),
                    false,
                    code,
                    essay);
        }
    }

    int count(long student, LiveCourse course) {
        return sql.query("select count(*) from item_try where (account_id, course_id) = (:student, :course)")
                .bindMap(Map.of("student", student, "course", course.id()))
                .mapTo(Integer.class)
                .one();
    }

    /** Newest first. */
    List<Line> page(long student, LiveCourse course, Paging paging) {
        return lines(student, course, sql.query("""
                select judged_answer.*, at, (select count(*) from item_try
                        where (account_id, item_id) = (page.account_id, page.item_id) and number <= page.number) as place
                from (select account_id, item_id, number, tried_at as at from item_try
                      where (account_id, course_id) = (:student, :course)
                      order by at desc, item_id, number desc offset :offset limit :size) page
                join judged_answer using (account_id, item_id, number)
                order by at desc, item_id, number desc""").bindMethods(paging));
    }

    /** The answers of a submitted checkpoint attempt, in the order asked. */
    List<Line> inAttempt(long student, LiveCourse course, long attempt) {
        return lines(student, course, sql.query("""
                select judged_answer.*, answered_at as at, position as place
                from judged_answer join checkpoint_question using (attempt_id, item_id)
                where (attempt_id, account_id, course_id) = (:attempt, :student, :course) order by position""").bind("attempt", attempt));
    }

    private List<Line> lines(long student, LiveCourse course, Query query) {
        List<Row> rows = query.bindMap(Map.of("student", student, "course", course.id()))
                .mapTo(Row.class)
                .list();
        Map<Long, Item> asked =
                versions.get(Lists.transform(rows, row -> row.answer().itemVersionId()));
        return rows.stream()
                .map(row -> line(student, course, row, row.answer().given(course, asked::get)))
                .toList();
    }

    private Line line(long student, LiveCourse course, Row row, GivenAnswer given) {
        Item item = given.asked().item();
        if (Answer.Kind.of(item).isRun()) {
            return row.asWork(Task.title(item), code(student, course, row, given), null);
        } else if (Answer.Kind.of(item) == Answer.Kind.WRITTEN) {
            return row.asWork(Written.title(item), null, essay(student, row, given));
        }
        return new Line(
                row.at(),
                row.place(),
                Typeset.of(given.asked(), given.asked().fill(item.prompt().text())),
                row.kind() == Answer.Kind.CARD,
                Typeset.quoting(given.asked(), given.inWords()),
                requireNonNull(row.verdict()),
                row.revealed(),
                null,
                null);
    }

    private Code code(long student, LiveCourse course, Row row, GivenAnswer given) {
        String id = course.findItem(row.itemId())
                .map(LiveItem::publicId)
                .orElse(given.asked().item().id());
        return new Code(
                given.parts().isEmpty() ? null : Program.ofParts(given.parts()),
                row.percent(),
                programs.judged(student, row.itemId(), row.number()),
                "/questions/" + LocalPath.segment(id));
    }

    private Essay essay(long student, Row row, GivenAnswer given) {
        return new Essay(
                given.inWords(),
                row.percent(),
                written.find(student, row.itemId(), row.number())
                        .map(answer -> "/students/" + student + "/written/" + answer.id())
                        .orElse(""));
    }
}
