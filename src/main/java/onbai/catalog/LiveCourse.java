package onbai.catalog;

import com.google.common.collect.ImmutableMap;
import io.netty.util.collection.LongObjectHashMap;
import io.netty.util.collection.LongObjectMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.core.course.Course;
import onbai.core.course.Footprint;
import onbai.core.course.Lesson;
import onbai.core.course.Typos;
import onbai.core.grading.text.Vocabulary;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.scratch.Shelf;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;

/** A published revision, indexed for reading. It never changes: a publish replaces it. */
public final class LiveCourse {

    /** The identities that slugs and public ids stood for before they changed. */
    record Formerly(Map<String, Long> lessons, Map<String, Long> items) {}

    private final long id;
    private final long revision;
    private final Course content;
    private final Formerly formerly;
    private final boolean preview;
    private final Map<Long, LiveLesson> lessonsById = new LinkedHashMap<>();
    private final List<LiveLesson> listed = new ArrayList<>();
    private final Map<String, LiveLesson> lessonsBySlug = new HashMap<>();
    private final Map<String, List<LiveLesson>> lessonsByFile = new HashMap<>();
    private final ImmutableMap<String, LiveItem> itemsByPublicId;

    /** It has no object for an entry or a key, so it takes half the memory. */
    private final LongObjectMap<LiveItem> itemsById = new LongObjectHashMap<>();

    private final Shelf shelf = new Shelf();
    private final Vocabulary vocabulary;

    LiveCourse(long id, long revision, Revision stored, List<LessonText> texts, Formerly formerly, boolean preview) {
        this.id = id;
        this.revision = revision;
        this.content =
                stored.course().withLessons(texts.stream().map(LessonText::head).toList());
        this.formerly = formerly;
        this.preview = preview;
        this.vocabulary = Vocabulary.of(
                content.lang(),
                Typos.of(content.settings()),
                () -> lessonsById.values().stream().map(LiveLesson::whole),
                hashes -> new ShelvedHashes(hashes, shelf));
        for (int i = 0; i < texts.size(); i++) {
            LessonText text = texts.get(i);
            int position = preview || !text.head().draft() ? listed.size() : LiveLesson.UNLISTED;
            index(new LiveLesson(this, position, stored.lessons().get(i), text));
        }
        ImmutableMap.Builder<String, LiveItem> byPublicId = ImmutableMap.builder();
        for (LiveItem item : itemsAndDrafts()) {
            byPublicId.put(item.publicId(), item);
            itemsById.put(item.id(), item);
        }
        this.itemsByPublicId = byPublicId.buildKeepingLast();
    }

    /** What a course would be if this were published. Its revision is 0. */
    public static LiveCourse unpublished(long id, Revision revision, List<Lesson> lessons) {
        List<LessonText> texts = lessons.stream().map(LessonText::of).toList();
        return new LiveCourse(id, 0, revision, texts, new Formerly(Map.of(), Map.of()), false);
    }

    private void index(LiveLesson lesson) {
        if (lesson.isListed()) {
            listed.add(lesson);
        }
        lessonsById.put(lesson.id(), lesson);
        lessonsBySlug.put(lesson.slug(), lesson);
        lesson.text()
                .files()
                .forEach(file -> lessonsByFile
                        .computeIfAbsent(file, unused -> new ArrayList<>())
                        .add(lesson));
    }

    public long id() {
        return id;
    }

    /** Tells this content from any other, on any site. It says nothing of order. */
    public long revision() {
        return revision;
    }

    /** Whether this is an author's preview, and not a live site. */
    public boolean isPreview() {
        return preview;
    }

    /** Its lessons are as {@link LiveLesson#content} gives them. */
    public Course content() {
        return content;
    }

    /** The course as it was read, with every lesson's body. */
    public Course whole() {
        return content.withLessons(
                lessonsById.values().stream().map(LiveLesson::whole).toList());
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

    /** About how much memory a replica needs for it. */
    public long heldBytes() {
        return lessonsById.values().stream()
                .mapToLong(lesson -> lesson.text().heldBytes())
                .sum();
    }

    /** About the memory that it takes for a moment to make a text of its description and its list of lessons. */
    public long workingBytes() {
        return HeavyWork.toWorkOn(Footprint.of(content.description())
                + listed.stream()
                        .mapToLong(lesson -> Footprint.of(lesson.title()) + Footprint.of(lesson.slug()))
                        .sum());
    }

    /** For what is made from this revision, and goes with it. */
    public Shelf shelf() {
        return shelf;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** In reading order, without drafts. */
    public List<LiveLesson> lessons() {
        return Collections.unmodifiableList(listed);
    }

    /** In reading order. */
    public Collection<LiveLesson> lessonsAndDrafts() {
        return Collections.unmodifiableCollection(lessonsById.values());
    }

    /** In reading order, those of drafts included. */
    public List<LiveItem> itemsAndDrafts() {
        return lessonsById.values().stream()
                .flatMap(lesson -> lesson.items().stream())
                .toList();
    }

    /**
     * Finds drafts too, and says nothing of access: ask the {@link Gate}. A former slug finds its lesson, whose own
     * slug then differs.
     */
    public LiveLesson lesson(String slug) {
        return Optional.ofNullable(lessonsBySlug.get(slug))
                .or(() -> Optional.ofNullable(formerly.lessons().get(slug)).flatMap(this::findLesson))
                .orElseThrow(Refusal::notFound);
    }

    /** By its present slug, and never a draft. */
    public Optional<LiveLesson> findListed(String slug) {
        return Optional.ofNullable(lessonsBySlug.get(slug)).filter(LiveLesson::isListed);
    }

    public Optional<LiveLesson> findLesson(long lessonId) {
        return Optional.ofNullable(lessonsById.get(lessonId));
    }

    /**
     * Finds drafts' items too, and says nothing of access: ask the {@link Gate}. A former id finds its item, so a page
     * that was open during a publish still takes answers.
     */
    public LiveItem item(String publicId) {
        return findItem(publicId).orElseThrow(() -> new Refusal(404, "catalog.noItem"));
    }

    public Optional<LiveItem> findItem(String publicId) {
        return Optional.ofNullable(itemsByPublicId.get(publicId))
                .or(() -> Optional.ofNullable(formerly.items().get(publicId)).flatMap(this::findItem));
    }

    public Optional<LiveItem> findItem(long itemId) {
        return Optional.ofNullable(itemsById.get(itemId));
    }

    public List<LiveLesson> lessonsShowing(String fileSha256) {
        return lessonsByFile.getOrDefault(fileSha256, List.of());
    }
}
