package onbai.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import onbai.course.Course;
import onbai.course.Lesson;
import onbai.grading.Vocabulary;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** A published revision, indexed for reading. It never changes: a publish replaces it. */
public final class LiveCourse {
    private final long id;
    private final long revision;
    private final Course content;
    private final List<LiveLesson> listed = new ArrayList<>();
    private final Map<String, LiveLesson> lessonsBySlug = new HashMap<>();
    private final Map<String, List<LiveLesson>> lessonsByFile = new HashMap<>();
    private final Map<String, LiveItem> itemsByPublicId = new HashMap<>();
    private final Map<Long, LiveItem> itemsById = new HashMap<>();
    private final Supplier<Vocabulary> vocabulary;

    LiveCourse(long id, long revision, Revision stored, boolean listDrafts) {
        this.id = id;
        this.revision = revision;
        this.content = stored.course();
        this.vocabulary = Suppliers.memoize(() -> Vocabulary.of(stored.course()));
        for (Lesson lesson : content.lessons()) {
            int position = listDrafts || !lesson.draft() ? listed.size() : LiveLesson.UNLISTED;
            long lessonId = requireNonNull(stored.lessons().get(lesson.slug()));
            index(new LiveLesson(this, lessonId, position, lesson, stored.items()));
        }
    }

    private void index(LiveLesson lesson) {
        if (lesson.isListed()) {
            listed.add(lesson);
        }
        lessonsBySlug.put(lesson.slug(), lesson);
        lesson.files()
                .forEach(file -> lessonsByFile
                        .computeIfAbsent(file, unused -> new ArrayList<>())
                        .add(lesson));
        for (LiveItem item : lesson.items()) {
            itemsByPublicId.put(item.publicId(), item);
            itemsById.put(item.id(), item);
        }
    }

    public long id() {
        return id;
    }

    public long revision() {
        return revision;
    }

    public Course content() {
        return content;
    }

    /** The course as it was read, with every lesson's body. */
    public Course whole() {
        return content;
    }

    public String slug() {
        return content.slug();
    }

    public String title() {
        return content.title();
    }

    public String lang() {
        return content.lang();
    }

    /** The slug as it stands in an address. */
    public String segment() {
        return LocalPath.segment(slug());
    }

    public String url() {
        return "/courses/" + segment();
    }

    public Vocabulary vocabulary() {
        return vocabulary.get();
    }

    /** In reading order, without drafts. */
    public List<LiveLesson> lessons() {
        return Collections.unmodifiableList(listed);
    }

    /** Finds drafts too, and says nothing of access: ask the {@link Gate}. */
    public LiveLesson lesson(String slug) {
        return Optional.ofNullable(lessonsBySlug.get(slug)).orElseThrow(Refusal::notFound);
    }

    /** Finds drafts' items too, and says nothing of access: ask the {@link Gate}. */
    public LiveItem item(String publicId) {
        return Optional.ofNullable(itemsByPublicId.get(publicId)).orElseThrow(() -> new Refusal(404, "catalog.noItem"));
    }

    public Optional<LiveItem> findItem(long itemId) {
        return Optional.ofNullable(itemsById.get(itemId));
    }

    List<LiveLesson> lessonsShowing(String fileSha256) {
        return lessonsByFile.getOrDefault(fileSha256, List.of());
    }
}
