package onbai.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Streams;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** A lesson of a {@link LiveCourse}. Its id stays the same from one revision to the next. */
public final class LiveLesson {
    static final int UNLISTED = -1;

    /** Of its two {@link Parts}. */
    public record Digests(String head, String body) {
        static Digests of(Revision.StoredLesson lesson) {
            return new Digests(lesson.head(), lesson.body());
        }
    }

    private final LiveCourse course;
    private final int position;
    private final long id;
    private final Digests digests;
    private final LessonText text;
    private final List<LiveItem> items;
    private final IdentityHashMap<LiveItem, LiveItem> firstSiblings;

    LiveLesson(LiveCourse course, int position, Revision.StoredLesson stored, LessonText text) {
        this.course = course;
        this.position = position;
        this.id = stored.id();
        this.digests = Digests.of(stored);
        this.text = text;
        this.items = Streams.zip(
                        stored.items().stream(),
                        text.items().stream(),
                        (ids, item) -> new LiveItem(this, ids.item(), ids.version(), item))
                .toList();
        this.firstSiblings = firstSiblings(practice());
    }

    private static IdentityHashMap<LiveItem, LiveItem> firstSiblings(List<LiveItem> items) {
        Map<String, LiveItem> firstOfNote = new HashMap<>();
        var firsts = new IdentityHashMap<LiveItem, LiveItem>(0);
        for (LiveItem item : items) {
            String note = item.text().attributes().get("note");
            if (note != null && !item.kind().isWork()) {
                Optional.ofNullable(firstOfNote.putIfAbsent(note, item)).ifPresent(first -> firsts.put(item, first));
            }
        }
        return firsts;
    }

    public LiveCourse course() {
        return course;
    }

    public long id() {
        return id;
    }

    /** Everything but the text of its body, which is empty here: see {@link #body}. Each look at an item reads it anew. */
    public Lesson content() {
        return text.head();
    }

    /** Read and unpacked on each call, so keep what is made from it. */
    public Prose body() {
        return text.body().get();
    }

    /** About the memory that it takes for a moment to make a page or a text of the whole lesson. */
    public long workingBytes() {
        return HeavyWork.toWorkOn(text.wholeBytes());
    }

    /** The lesson as it was read, body included. */
    public Lesson whole() {
        return content().withBody(body());
    }

    /** They stay the same for as long as its text does. */
    public Digests digests() {
        return digests;
    }

    public Revision.StoredLesson stored() {
        List<Revision.ItemVersion> versions = items.stream()
                .map(item -> new Revision.ItemVersion(item.id(), item.version()))
                .toList();
        return new Revision.StoredLesson(id, digests.head(), digests.body(), versions);
    }

    LessonText text() {
        return text;
    }

    public List<LiveItem> items() {
        return items;
    }

    public String slug() {
        return content().slug();
    }

    public String title() {
        return content().title();
    }

    public String url() {
        return course.url() + "/" + LocalPath.segment(slug());
    }

    public boolean isListed() {
        return position != UNLISTED;
    }

    /** Its place among the course's listed lessons, from 0. */
    public int position() {
        return position;
    }

    public boolean isCheckpoint() {
        return content().kind() == Lesson.Kind.CHECKPOINT;
    }

    /** The items that stand in its page. A checkpoint's are asked only inside an attempt. */
    public List<LiveItem> practice() {
        return isCheckpoint() ? List.of() : items;
    }

    /** Items of one note give each other away, so the lesson asks only the first. The others are left to review. */
    public boolean asks(LiveItem item) {
        return firstSiblings.isEmpty() || !firstSiblings.containsKey(item);
    }

    /** Those of its {@link #practice} that it {@link #asks}. */
    public List<LiveItem> asked() {
        return firstSiblings.isEmpty()
                ? practice()
                : practice().stream().filter(this::asks).toList();
    }

    /** What it leaves to review, by the id of the first item of each note. */
    public Map<Long, List<LiveItem>> laterSiblings() {
        return firstSiblings.isEmpty()
                ? Map.of()
                : items.stream()
                        .filter(firstSiblings::containsKey)
                        .collect(groupingBy(
                                item -> requireNonNull(firstSiblings.get(item)).id(), LinkedHashMap::new, toList()));
    }

    /** Whether it is a checkpoint or holds an exercise or written work. A closing time stops nothing else. */
    public boolean takesWork() {
        return isCheckpoint() || items().stream().anyMatch(item -> item.kind().isGraded());
    }

    /** Whether any of its practice comes back in review. */
    public boolean entersReview() {
        return practice().stream().anyMatch(item -> !item.kind().isWork());
    }

    public @Nullable LiveLesson previous() {
        return position > 0 ? course.lessons().get(position - 1) : null;
    }

    public @Nullable LiveLesson next() {
        return isListed() && position + 1 < course.lessons().size()
                ? course.lessons().get(position + 1)
                : null;
    }
}
