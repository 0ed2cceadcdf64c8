package onbai.catalog;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import onbai.catalog.Revision.ItemVersion;
import onbai.course.Item;
import onbai.course.Lesson;
import onbai.course.Prose;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** A lesson of a {@link LiveCourse}. Its id stays the same from one revision to the next. */
public final class LiveLesson {
    static final int UNLISTED = -1;

    private final LiveCourse course;
    private final long id;
    private final int position;
    private final Lesson content;
    private final List<LiveItem> items;

    LiveLesson(LiveCourse course, long id, int position, Lesson content, Map<String, ItemVersion> versions) {
        this.course = course;
        this.id = id;
        this.position = position;
        this.content = content;
        this.items = content.items().stream()
                .map(item -> {
                    ItemVersion stored = requireNonNull(versions.get(item.id()));
                    return new LiveItem(this, stored.item(), stored.version(), item);
                })
                .toList();
    }

    public LiveCourse course() {
        return course;
    }

    public long id() {
        return id;
    }

    public Lesson content() {
        return content;
    }

    public Prose body() {
        return content.body();
    }

    /** The lesson as it was read, body included. */
    public Lesson whole() {
        return content;
    }

    public List<LiveItem> items() {
        return items;
    }

    public String slug() {
        return content.slug();
    }

    public String title() {
        return content.title();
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
        return content.kind() == Lesson.Kind.CHECKPOINT;
    }

    /** The items that stand in its page. A checkpoint's are asked only inside an attempt. */
    public List<LiveItem> practice() {
        return isCheckpoint() ? List.of() : items;
    }

    public @Nullable LiveLesson previous() {
        return position > 0 ? course.lessons().get(position - 1) : null;
    }

    public @Nullable LiveLesson next() {
        return isListed() && position + 1 < course.lessons().size()
                ? course.lessons().get(position + 1)
                : null;
    }

    Stream<String> files() {
        return Stream.concat(Stream.of(content.body()), content.items().stream().flatMap(Item::prose))
                .flatMap(prose -> prose.files().stream())
                .distinct();
    }
}
