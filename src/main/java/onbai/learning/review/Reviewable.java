package onbai.learning.review;

import java.util.List;
import onbai.catalog.LiveItem;
import onbai.learning.record.ItemKey;

/** What the queue can hold: an item of a course, or a card of the learner's own. The two never share an id. */
public sealed interface Reviewable {
    long id();

    /** What items that would give each other away have in common. */
    Object note();

    Source source();

    ItemKey key(long account);

    /** Below it are the routes that undo, suspend and resume. */
    String actionPath();

    /** As a query names one: an item with its course, or a card with its deck and note. What does not apply is 0. */
    record Ref(long itemId, long courseId, long deckId, long noteId) {}

    record OfCourse(LiveItem live, Source source) implements Reviewable {
        public OfCourse(LiveItem live) {
            this(live, Source.of(live.course()));
        }

        @Override
        public long id() {
            return live.id();
        }

        @Override
        public Object note() {
            String note = live.text().attributes().get("note");
            return note == null ? live.id() : List.of(live.course().id(), note);
        }

        @Override
        public ItemKey key(long account) {
            return ItemKey.of(account, live);
        }

        @Override
        public String actionPath() {
            return "/review/" + live.segments();
        }
    }

    /** Its text is read only when it is shown. */
    record Own(long id, long noteId, Source source) implements Reviewable {
        @Override
        public Object note() {
            return noteId;
        }

        @Override
        public ItemKey key(long account) {
            return ItemKey.ofCard(account, id);
        }

        @Override
        public String actionPath() {
            return "/cards/" + id;
        }
    }
}
