package onbai.teaching.analysis;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.core.grading.Vocabulary;
import onbai.learning.regrade.Rejudge;
import onbai.platform.database.Database;
import onbai.platform.database.Row;
import onbai.platform.database.StoredJson;
import org.jspecify.annotations.Nullable;

/** Reads an item's answers, grouped so that each is judged once however many gave it. */
@Singleton
class GivenAnswers {
    /** {@code offset 0} keeps it to a look-up for each student, whatever the planner believes of the tables. */
    private static final String GROUPS = """
            select item_version_id, case when ? then seed else 0 end as seed, answer, verdict, score, in_checkpoint,
                   is_first, array_agg(student.account_id) as accounts, array_agg(attempt) as attempts
            from %s student,
            lateral (select * from standing_answer where (account_id, item_id) = (student.account_id, ?) offset 0) given
            where not revealed and item_version_id = any (?) and answered_at <= coalesce(?::timestamptz, 'infinity')
            group by 1, 2, 3, 4, 5, 6, 7""";

    private final Database database;

    GivenAnswers(Database database) {
        this.database = database;
    }

    /**
     * Leaves out answers that were shown instead of given, and those to another type of question.
     *
     * @param students a subquery with {@code account_id}
     */
    void stream(LiveItem item, String students, @Nullable Instant until, Consumer<Given> sink) {
        Map<Long, Item> versions = versions(item);
        LiveCourse course = item.course();
        database.stream(
                GROUPS.formatted(students),
                row -> given(row, item, requireNonNull(versions.get(row.asLong("item_version_id")))),
                sink,
                versions.values().stream()
                        .anyMatch(version -> new Showing(version, course.lang(), Vocabulary.EMPTY, 0).drawsNumbers()),
                item.id(),
                versions.keySet().toArray(Long[]::new),
                until);
    }

    private Map<Long, Item> versions(LiveItem item) {
        Map<Long, Item> versions = new HashMap<>();
        database
                .list(
                        "select id, content from item_version where item_id = ?",
                        row -> Map.entry(row.asLong("id"), StoredJson.read(row.text("content"), Item.class)),
                        item.id())
                .stream()
                .filter(version ->
                        version.getValue().type().equals(item.content().type()))
                .forEach(version -> versions.put(version.getKey(), version.getValue()));
        return versions;
    }

    private static Given given(Row row, LiveItem item, Item asked) throws SQLException {
        List<Long> accounts = row.list("accounts", Long[].class);
        List<Long> attempts = row.list("attempts", Long[].class);
        var sample = new Rejudge.Recorded(
                accounts.get(0),
                item.id(),
                row.is("in_checkpoint"),
                attempts.get(0),
                row.asLong("item_version_id"),
                row.asLong("seed"),
                row.list("answer", String[].class),
                Verdict.of(row.text("verdict")),
                row.asDouble("score"));
        var showing = new Showing(asked, item.course().lang(), item.course().vocabulary(), sample.seed());
        return new Given(sample, showing, row.is("is_first"), accounts, attempts);
    }
}
