package onbai.teaching.report;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import onbai.catalog.LiveCourse;
import onbai.core.course.Item;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.grading.Vocabulary;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Paging;

/** One student's answers, each with the question as it was asked then. */
@Singleton
public class Attempts {
    private static final String OF_STUDENT = """
            from attempt join item on item.id = item_id where account_id = ? and course_id = ?
            """;

    /** {@code answer} is in words; for a card it is the rating. */
    public record Line(
            Instant at, int number, String question, boolean card, String answer, Verdict verdict, boolean revealed) {
        public String tone() {
            return verdict.earnsCredit() ? "good" : verdict == Verdict.PARTIAL ? "warn" : "bad";
        }

        public String verdictKey() {
            return "report.verdict_" + (card ? "card" + answer : revealed ? "revealed" : verdict.label());
        }
    }

    private final Database database;

    Attempts(Database database) {
        this.database = database;
    }

    int count(long student, LiveCourse course) {
        return database.one("select count(*) " + OF_STUDENT, row -> row.asInt("count"), student, course.id());
    }

    /** Newest first. */
    List<Line> page(long student, LiveCourse course, Paging paging) {
        return database.list(
                """
                select page.*, content, coalesce(later.verdict, page.verdict) as standing
                from (select attempt.* %s order by answered_at desc, item_id, number desc offset ? limit ?) page
                join item_version on item_version.id = item_version_id
                left join regraded_answer later on not in_checkpoint and not superseded
                  and (later.account_id, later.item_id, later.attempt) = (page.account_id, page.item_id, page.number)
                order by answered_at desc, page.item_id, number desc""".formatted(OF_STUDENT),
                row -> line(row, course),
                student,
                course.id(),
                paging.offset(),
                paging.size());
    }

    /** The answers of a submitted checkpoint attempt, in the order asked. */
    List<Line> inSitting(long student, LiveCourse course, long sitting) {
        return database.list("""
                select submitted_at as answered_at, number, seed, asked.answer, false as revealed, content,
                       coalesce(later.verdict, asked.verdict) as standing
                from checkpoint_attempt sitting join checkpoint_answer asked on attempt_id = sitting.id
                join item_version on item_version.id = item_version_id
                left join regraded_answer later on in_checkpoint and not superseded
                  and (later.account_id, later.item_id, later.attempt) = (sitting.account_id, asked.item_id, sitting.id)
                where (sitting.id, sitting.account_id, course_id) = (?, ?, ?) and submitted_at is not null
                order by position""", row -> line(row, course), sitting, student, course.id());
    }

    private static Line line(Row row, LiveCourse course) throws SQLException {
        Item item = StoredJson.read(row.text("content"), Item.class);
        var showing = new Showing(item, course.lang(), Vocabulary.EMPTY, row.asLong("seed"));
        return new Line(
                row.instant("answered_at"),
                row.asInt("number"),
                showing.fill(item.prompt().text()),
                item.type().equals("card"),
                String.join(" · ", QuestionTypes.of(item).inWords(showing, row.list("answer", String[].class))),
                Verdict.of(row.text("standing")),
                row.is("revealed"));
    }
}
