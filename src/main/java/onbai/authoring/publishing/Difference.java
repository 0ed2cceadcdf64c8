package onbai.authoring.publishing;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import java.util.Map;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.ItemVersions;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.store.KnownContent;
import onbai.catalog.store.KnownItem;
import onbai.catalog.store.KnownLesson;

/** The identities that change when a revision replaces what a course has now, by kind of change, in reading order. */
final class Difference {
    final ListMultimap<Change, Long> lessons = ArrayListMultimap.create();
    final ListMultimap<Change, Long> items = ArrayListMultimap.create();
    final Map<Long, KnownLesson> oldLessons;
    final Map<Long, KnownItem> oldItems;

    Difference(KnownContent known, LiveCourse next) {
        oldLessons = Maps.uniqueIndex(known.lessons(), KnownLesson::id);
        oldItems = Maps.uniqueIndex(known.items(), KnownItem::id);
        for (LiveLesson lesson : next.lessons()) {
            compare(lesson);
            lesson.items().forEach(this::compare);
        }
        // To students, a draft is as good as gone.
        known.lessons().stream()
                .filter(old -> !old.retired()
                        && next.findLesson(old.id())
                                .filter(LiveLesson::isListed)
                                .isEmpty())
                .forEach(old -> lessons.put(Change.RETIRED, old.id()));
        known.items().stream()
                .filter(old -> !old.retired()
                        && next.findItem(old.id())
                                .filter(item -> item.lesson().isListed())
                                .isEmpty())
                .forEach(old -> items.put(Change.RETIRED, old.id()));
    }

    private void compare(LiveLesson lesson) {
        KnownLesson old = oldLessons.get(lesson.id());
        if (old == null || old.retired()) {
            lessons.put(old == null || old.neverListed() ? Change.NEW : Change.RESTORED, lesson.id());
        } else if (!old.slug().equals(lesson.slug())) {
            lessons.put(Change.MOVED, lesson.id());
        } else if (!old.body().equals(lesson.digests().body()) || !old.title().equals(lesson.title())) {
            lessons.put(Change.REWORDED, lesson.id());
        }
    }

    private void compare(LiveItem item) {
        KnownItem old = oldItems.get(item.id());
        if (old == null || old.neverListed()) {
            items.put(Change.NEW, item.id());
            return;
        }
        if (old.retired()) {
            items.put(Change.RESTORED, item.id());
        } else if (old.lesson().id() != item.lesson().id()) {
            items.put(Change.MOVED, item.id());
        }
        if (old.version() != item.version()) {
            boolean sameKey = old.keyDigest().equals(ItemVersions.keyDigest(item.content()));
            items.put(sameKey ? Change.REWORDED : Change.REKEYED, item.id());
        }
    }
}
