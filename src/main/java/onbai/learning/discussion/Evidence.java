package onbai.learning.discussion;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.QuestionTypes;
import onbai.core.standing.Answer;
import onbai.learning.practice.Submission;
import onbai.learning.practice.Variants;
import onbai.learning.regrade.GivenAnswer;
import onbai.learning.regrade.StoredAnswer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** The table {@code post_evidence}: a question's version, its drawn numbers and the student's answer, kept for staff. */
@Singleton
public record Evidence(Sql sql, ItemVersions versions, Variants variants) {
    /** {@code outdated}: the question has been edited since. */
    public record Shown(String promptHtml, String answer, boolean outdated) {}

    private record Row(
            long postId, @Nullable Long itemId, @Nested StoredAnswer stored) {}

    /**
     * In a checkpoint it is their latest attempt's, and refuses a student who has not been asked the item. In a lesson it is
     * what their page holds or, if that has no answer, what they last sent.
     */
    Optional<StoredAnswer> gather(Participant reader, LiveItem item, @Nullable String variant, List<String> typed) {
        if (item.lesson().isCheckpoint()) {
            Optional<StoredAnswer> asked = latest(reader, item, """
                    select item_version_id, seed, saved as parts from checkpoint_attempt join checkpoint_question on attempt_id = id
                    where (account_id, lesson_id, item_id) = (:student, :lesson, :item)""");
            if (asked.isEmpty() && !reader.staff()) {
                throw Refusal.notFound();
            }
            return asked;
        }
        Optional<StoredAnswer> onPage = Optional.of(item)
                .filter(unused -> variant != null || !item.showing(0).drawsNumbers())
                .map(unused ->
                        new StoredAnswer(item.version(), variants.seedOf(item, variant), Submission.checked(typed)));
        return onPage.filter(stored -> !String.join("", stored.parts()).isBlank())
                .or(() -> latest(
                                reader,
                                item,
                                "select item_version_id, seed, parts from answer where (account_id, item_id) = (:student, :item) and attempt_id is null")
                        .filter(sent -> onPage.isEmpty()
                                || variant == null
                                || onPage.get().seed() == sent.seed()))
                .or(() -> onPage);
    }

    void keep(long post, StoredAnswer stored) {
        sql.update("insert into post_evidence values (:post, :version, :seed, :parts)")
                .bindMap(Map.of("post", post, "version", stored.itemVersionId(), "seed", stored.seed()))
                .bindArray("parts", String.class, stored.parts())
                .execute();
    }

    /** By thread. */
    Map<Long, Shown> of(LiveCourse course, List<Long> threads) {
        List<Row> rows = threads.isEmpty()
                ? List.of()
                : sql.query("select * from post_evidence join thread on id = post_id where post_id = any (:threads)")
                        .bindArray("threads", Long.class, threads)
                        .mapTo(Row.class)
                        .list();
        return rows.stream().collect(toMap(Row::postId, row -> shown(course, row)));
    }

    static String withGaps(Item item, String promptHtml) {
        String html = promptHtml;
        for (int blank = 0; blank < item.blanks().size(); blank++) {
            html = html.replace(Item.blankSlot(blank), "_____");
        }
        return html;
    }

    private Shown shown(LiveCourse course, Row row) {
        StoredAnswer stored = row.stored();
        GivenAnswer answer = stored.given(course, versions::get);
        Item item = answer.asked().item();
        boolean inWords = Answer.Kind.of(item) == Answer.Kind.QUESTION
                && QuestionTypes.of(item).fits(answer.asked(), stored.parts());
        return new Shown(
                withGaps(item, answer.asked().fill(item.prompt().html())),
                inWords ? answer.inWords() : "",
                course.findItem(requireNonNull(row.itemId()))
                        .filter(live -> live.version() == stored.itemVersionId())
                        .isEmpty());
    }

    private Optional<StoredAnswer> latest(Participant reader, LiveItem item, String statement) {
        return sql.query(statement + " order by number desc limit 1")
                .bindMap(Map.of("student", reader.id(), "lesson", item.lesson().id(), "item", item.id()))
                .mapTo(StoredAnswer.class)
                .findOne();
    }
}
