package onbai.operating.privacy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import onbai.catalog.Catalog;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.core.course.Item;
import onbai.core.grading.AnswerForm;
import onbai.core.grading.Option;
import onbai.core.grading.QuestionType;
import onbai.core.grading.QuestionTypes;
import onbai.core.grading.Showing;
import onbai.learning.access.Gate;
import onbai.learning.regrade.GivenAnswer;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;

/** Adds to a person's answers the question, the options and the answer in words, as they stood when it was asked. */
final class AskedTexts {
    /** The tables whose rows hold an answer, and the column that does. */
    private static final Map<String, String> ANSWERS = Map.of("answer", "parts", "checkpoint_question", "saved");

    private record Version(long id, long courseId, long lessonId) {}

    private final ItemVersions versions;
    private final Map<Long, LiveCourse> courseByVersion = new HashMap<>();
    /** By their first version. */
    private final NavigableMap<Long, List<Long>> batches = new TreeMap<>();

    /** The last row's batch alone, since a person may have answered more than fits in memory. */
    private List<Long> heldBatch = List.of();

    private Map<Long, Item> held = Map.of();

    /** Leaves out the courses that are off the site, and the lessons that are closed to the person now. */
    AskedTexts(Sql sql, Catalog catalog, ItemVersions versions, Gate gate, Viewer person) {
        this.versions = versions;
        Map<Long, List<Version>> byCourse =
                sql.query("""
                select item_version.id, course_id, lesson_id from item_version join item on item.id = item_id
                where item_version.id in (
                    select item_version_id from answer where account_id = :id
                    union select item_version_id from checkpoint_question join checkpoint_attempt attempt on attempt.id = attempt_id
                    where account_id = :id)""").bind("id", person.id()).mapTo(Version.class).collect(groupingBy(Version::courseId));
        byCourse.forEach((id, asked) -> catalog.find(id).ifPresent(course -> {
            Gate.Pass pass = gate.pass(Optional.of(person), course);
            List<Long> open = asked.stream()
                    .filter(version -> course.findLesson(version.lessonId())
                            .map(pass::allows)
                            .orElse(true))
                    .map(Version::id)
                    .toList();
            open.forEach(version -> courseByVersion.put(version, course));
        }));
        versions.inBatches(courseByVersion.keySet()).forEach(batch -> batches.put(batch.get(0), batch));
    }

    static boolean covers(String table) {
        return ANSWERS.containsKey(table);
    }

    /** The texts take the place of the row's seed, from which a key could be drawn. */
    ObjectNode addTo(String table, ObjectNode row) {
        long seed = row.remove("seed").asLong();
        long version = row.get("item_version_id").asLong();
        LiveCourse course = courseByVersion.get(version);
        if (course != null && !held.containsKey(version)) {
            hold(requireNonNull(batches.floorEntry(version)).getValue());
        }
        Item item = held.get(version);
        if (course != null && item != null) {
            List<String> parts = row.get(ANSWERS.get(table))
                    .valueStream()
                    .map(JsonNode::asText)
                    .toList();
            describe(GivenAnswer.of(course, item, seed, parts), row);
        }
        return row;
    }

    private void hold(List<Long> batch) {
        if (!batch.equals(heldBatch)) {
            heldBatch = batch;
            held = versions.readable(batch);
        }
    }

    private static void describe(GivenAnswer given, ObjectNode row) {
        Showing asked = given.asked();
        QuestionType type = QuestionTypes.of(asked.item());
        row.put("question", asked.fill(asked.item().prompt().text()));
        if (type.answerForm(asked.item()) == AnswerForm.RUN || type.answerForm(asked.item()) == AnswerForm.RATING) {
            return;
        }
        List<Option> options = type.options(asked);
        if (!options.isEmpty()) {
            ArrayNode texts = row.putArray("options");
            options.forEach(option -> texts.add(asked.fill(option.label().text())));
        }
        type.inWords(asked, given.parts()).forEach(row.putArray("in_words")::add);
    }
}
