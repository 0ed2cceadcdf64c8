package onbai.learning.offline;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.learning.access.Gate;
import onbai.learning.offline.SentRating.ById;
import onbai.learning.offline.SentRating.CourseItem;
import onbai.learning.offline.SentRating.OwnCard;
import onbai.learning.offline.SentRating.Subject;
import onbai.learning.record.ItemKey;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Finds what ratings are about, which may have been renamed or retired since a device was given it. */
@Singleton
record RatedItems(Sql sql, Catalog catalog, Gate gate) {
    /**
     * @param card set for a live card of a course
     * @param mayBegin a rating may be its first review
     */
    record Rated(ItemKey key, @Nullable LiveItem card, boolean mayBegin) {}

    /** Leaves out what the learner has no such thing as. */
    Map<Subject, Rated> find(Viewer learner, List<Subject> subjects) {
        Map<LiveCourse, Gate.Pass> passes = new HashMap<>();
        Function<LiveItem, Rated> live = item -> live(
                learner,
                item,
                passes.computeIfAbsent(item.course(), course -> gate.pass(Optional.of(learner), course)));
        Map<Subject, Rated> found = new HashMap<>();
        List<Long> ids = new ArrayList<>();
        for (Subject subject : Set.copyOf(subjects)) {
            if (subject instanceof CourseItem named) {
                catalog.find(named.course())
                        .flatMap(course -> course.findItem(named.item()))
                        .map(live)
                        .or(() -> gone(learner, named))
                        .ifPresent(rated -> found.put(subject, rated));
            } else {
                ids.add(subject instanceof OwnCard card ? card.id() : ((ById) subject).id());
            }
        }
        for (ItemKey key : keys(learner, ids)) {
            Long course = key.courseId();
            if (course == null) {
                var card = new Rated(key, null, true);
                found.putAll(Map.of(new OwnCard(key.itemId()), card, new ById(key.itemId()), card));
            } else {
                Optional<LiveItem> item = catalog.find(course).flatMap(held -> held.findItem(key.itemId()));
                found.put(new ById(key.itemId()), item.map(live).orElseGet(() -> new Rated(key, null, false)));
            }
        }
        return found;
    }

    private List<ItemKey> keys(Viewer learner, List<Long> ids) {
        return sql.query("""
                        select :id as account_id, course_id, id as item_id from item where id = any (:ids)
                        union all select :id, null, id from card where account_id = :id and id = any (:ids)""")
                .bindMethods(learner)
                .bindArray("ids", Long.class, ids)
                .mapTo(ItemKey.class)
                .list();
    }

    private static Rated live(Viewer learner, LiveItem item, Gate.Pass pass) {
        boolean open = item.isCard() && !item.lesson().isCheckpoint() && pass.allows(item.lesson());
        return new Rated(ItemKey.of(learner.id(), item), open ? item : null, open);
    }

    /** Its history goes on, since a rollback may bring it back. */
    private Optional<Rated> gone(Viewer learner, CourseItem named) {
        return sql.query("""
                select state.account_id, state.course_id, state.item_id
                from course join item on item.course_id = course.id
                join item_state state on (state.account_id, state.item_id) = (:learner, item.id)
                where course.slug = :course and item.public_id = :item order by item.id desc limit 1""")
                .bind("learner", learner.id())
                .bindMap(Map.of("course", named.course(), "item", named.item()))
                .mapTo(ItemKey.class)
                .findOne()
                .map(key -> new Rated(key, null, false));
    }
}
