package onbai.review;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import onbai.account.Viewer;
import onbai.catalog.Catalog;
import onbai.catalog.Gate;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.platform.database.Database;
import org.jspecify.annotations.Nullable;

/** A learner's items across courses, longest due first. One statement gives the count and the next item alike. */
@Singleton
public class ReviewQueue {

    /**
     * The front of the queue.
     *
     * @param learning items in their learning steps that are not due yet
     * @param untilNext until the next item falls due, if there is a later one
     */
    public record Head(
            int due,
            @Nullable LiveItem next,
            int learning,
            @Nullable Duration untilNext) {}

    private final Database database;
    private final Catalog catalog;
    private final Gate gate;
    private final Clock clock;

    ReviewQueue(Database database, Catalog catalog, Gate gate, Clock clock) {
        this.database = database;
        this.catalog = catalog;
        this.gate = gate;
        this.clock = clock;
    }

    /** With {@code early}, items in their learning steps are due without waiting out their minutes. */
    public Head head(Viewer learner, boolean early) {
        Instant now = clock.instant();
        return database.one(
                """
                with mine as (
                  select item_id, due, step, due <= ? or (? and step is not null) as ready
                  from learner_item join item on item.id = item_id
                  where account_id = ? and not retired and lesson_id = any (?))
                select count(*) filter (where ready) as due,
                       (select item_id from mine where ready order by due, item_id limit 1) as next,
                       count(*) filter (where not ready and step is not null) as learning,
                       min(due) filter (where not ready) as later
                from mine""",
                row -> {
                    Instant later = row.instantOrNull("later");
                    return new Head(
                            row.asInt("due"),
                            find(row.asLong("next")).orElse(null),
                            row.asInt("learning"),
                            later == null ? null : Duration.between(now, later));
                },
                now,
                early,
                learner.id(),
                readableLessons(learner));
    }

    private long[] readableLessons(Viewer learner) {
        return catalog.courses().stream()
                .flatMap(course -> course.lessons().stream().filter(gate.pass(Optional.of(learner), course)::allows))
                .filter(lesson -> !lesson.items().isEmpty())
                .mapToLong(LiveLesson::id)
                .toArray();
    }

    private Optional<LiveItem> find(long item) {
        return catalog.courses().stream()
                .flatMap(course -> course.findItem(item).stream())
                .findFirst();
    }
}
