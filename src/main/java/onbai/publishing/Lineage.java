package onbai.publishing;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import onbai.course.Course;
import onbai.course.Item;
import onbai.course.Lesson;
import onbai.publishing.Plan.Change;

/** Which known identity each item of a draft continues: the one with its id, else the one with its content. */
final class Lineage {
    private final Course course;
    private final List<KnownItem> known;
    private final Map<String, KnownItem> byPublicId = new HashMap<>();
    private final Set<Long> continued = new HashSet<>();

    Lineage(Course course, List<KnownItem> known) {
        this.course = course;
        this.known = known;
        match(Item::id, KnownItem::publicId);
        match(KnownItem::sourceDigest, KnownItem::sourceDigest);
    }

    private void match(Function<Item, String> traitOfNew, Function<KnownItem, String> traitOfKnown) {
        Map<String, KnownItem> free = new HashMap<>();
        known.stream()
                .filter(item -> !continued.contains(item.id()))
                .forEach(item -> free.putIfAbsent(traitOfKnown.apply(item), item));
        for (Item item : course.items()) {
            KnownItem match = byPublicId.containsKey(item.id()) ? null : free.remove(traitOfNew.apply(item));
            if (match != null) {
                byPublicId.put(item.id(), match);
                continued.add(match.id());
            }
        }
    }

    Optional<KnownItem> predecessor(Item item) {
        return Optional.ofNullable(byPublicId.get(item.id()));
    }

    Map<Change, List<String>> changes() {
        Map<Change, List<String>> changes = new EnumMap<>(Change.class);
        for (Lesson lesson : course.lessons()) {
            for (Item item : lesson.items()) {
                for (Change change : changesTo(item, lesson)) {
                    changes.computeIfAbsent(change, unused -> new ArrayList<>()).add(item.id());
                }
            }
        }
        known.stream()
                .filter(item -> !item.retired() && !continued.contains(item.id()))
                .forEach(item -> changes.computeIfAbsent(Change.RETIRED, unused -> new ArrayList<>())
                        .add(item.publicId()));
        return changes;
    }

    private List<Change> changesTo(Item item, Lesson lesson) {
        KnownItem before = byPublicId.get(item.id());
        if (before == null) {
            return List.of(Change.NEW);
        }
        List<Change> changes = new ArrayList<>();
        if (before.retired() != lesson.draft()) {
            changes.add(lesson.draft() ? Change.RETIRED : Change.RESTORED);
        }
        if (!before.keyDigest().equals(KnownItem.keyDigest(item))) {
            changes.add(Change.REKEYED);
        } else if (!before.sourceDigest().equals(KnownItem.sourceDigest(item))) {
            changes.add(Change.REWORDED);
        }
        if (!before.lesson().equals(lesson.slug())) {
            changes.add(Change.MOVED);
        }
        return changes;
    }
}
