package onbai.learning.regrade;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.core.course.Item;
import onbai.core.grading.Accepted;
import onbai.core.grading.Grade;
import onbai.core.grading.Showing;
import onbai.core.grading.Verdict;
import onbai.learning.practice.AcceptedAnswers;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Which recorded answers would a version of an item score differently? It only reads. */
@Singleton
public class Rejudge {
    /** Scores are shares of a few parts, so anything closer is the same score. */
    private static final double ROUNDING = 1e-9;

    /**
     * A student's answer, with the verdict that stands after any regrade.
     *
     * @param inCheckpoint it belongs to a submitted attempt at a checkpoint, and not to practice
     * @param attempt that attempt's id; or, for practice, its number among this student's tries at the item
     * @param version of the item, as it was asked
     */
    public record Recorded(
            long account,
            long item,
            boolean inCheckpoint,
            long attempt,
            long version,
            long seed,
            List<String> answer,
            Verdict verdict,
            double score) {}

    /** An answer that {@code item} scores differently, as {@code now}. */
    public record Finding(LiveItem item, Recorded recorded, Grade now) {
        public boolean isRaise() {
            return now.score() > recorded.score();
        }
    }

    private record Version(long id, long item, Item content) {}

    private final Database database;

    Rejudge(Database database) {
        this.database = database;
    }

    /**
     * Streams the findings for these items of the course, which need not be published yet. Left out are staff, answers
     * that were shown instead of given, and those given to another type of question. A checkpoint's answer counts once,
     * though a copy of it starts the item's review.
     */
    public void differences(LiveCourse course, Collection<LiveItem> items, Consumer<Finding> sink) {
        Map<Long, LiveItem> byId =
                Maps.uniqueIndex(items.stream().map(this::withAccepted).toList(), LiveItem::id);
        Map<Long, Item> asked = versionsOfTheSameType(byId);
        if (asked.isEmpty()) {
            return;
        }
        Long[] versions = asked.keySet().toArray(Long[]::new);
        database.stream(
                """
                select given.* from student join standing_answer given using (account_id)
                where course_id = ? and item_version_id = any (?) and not revealed""",
                row -> new Recorded(
                        row.asLong("account_id"),
                        row.asLong("item_id"),
                        row.is("in_checkpoint"),
                        row.asLong("attempt"),
                        row.asLong("item_version_id"),
                        row.asLong("seed"),
                        row.list("answer", String[].class),
                        Verdict.of(row.text("verdict")),
                        row.asDouble("score")),
                recorded -> judge(
                                recorded,
                                requireNonNull(asked.get(recorded.version())),
                                requireNonNull(byId.get(recorded.item())))
                        .ifPresent(sink),
                course.id(),
                versions);
    }

    /** Empty if the score stays, or if the answer cannot be carried over, as when its option is gone. */
    public static Optional<Finding> judge(Recorded recorded, Item asked, LiveItem now) {
        LiveCourse course = now.course();
        Showing showing = new Showing(asked, course.lang(), course.vocabulary(), recorded.seed());
        Grade grade = now.type().regrade(showing, now.content(), recorded.answer());
        boolean differs =
                grade.verdict() != Verdict.UNREADABLE && Math.abs(grade.score() - recorded.score()) > ROUNDING;
        return differs ? Optional.of(new Finding(now, recorded, grade)) : Optional.empty();
    }

    /** By the version's id. Even one with the same key counts, since a regrade may have changed its answers' scores. */
    private Map<Long, Item> versionsOfTheSameType(Map<Long, LiveItem> items) {
        Map<Long, Item> versions = new HashMap<>();
        database.stream(
                "select id, item_id, content from item_version where item_id = any (?)",
                row -> new Version(
                        row.asLong("id"), row.asLong("item_id"), StoredJson.read(row.text("content"), Item.class)),
                version -> {
                    Item now = requireNonNull(items.get(version.item())).content();
                    if (version.content().type().equals(now.type())) {
                        versions.put(version.id(), version.content());
                    }
                },
                (Object) items.keySet().toArray(Long[]::new));
        return versions;
    }

    /** A key that comes back brings back what instructors had accepted for it. Its version may not be stored yet. */
    private LiveItem withAccepted(LiveItem item) {
        return AcceptedAnswers.addTo(
                item,
                database.list(
                        "select blank, spelling from accepted_answer where (item_id, key_digest) = (?, ?) and withdrawn_at is null",
                        row -> new Accepted(row.asInt("blank"), row.text("spelling")),
                        item.id(),
                        ItemVersions.keyDigest(item.content())));
    }
}
