package onbai.authoring.lineage;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.ItemVersions;
import onbai.catalog.LessonText;
import onbai.catalog.Parts;
import onbai.core.course.Course;
import onbai.core.course.Draft;
import onbai.core.course.Lesson;
import onbai.core.course.Prose;
import onbai.platform.web.Refusal;

/**
 * A draft with the digests that it is stored and compared by.
 *
 * @param digest covers everything that would be stored, so a newer reader's output counts as a change
 */
public record Digested(Draft draft, List<Page> pages, String digest) {

    /** By identity: a preview's reader hands over the same body again for as long as its file is unchanged. */
    private static final LoadingCache<Prose, String> BODIES =
            Caffeine.newBuilder().weakKeys().build(Parts::digest);

    /** A lesson, with the digests of its two halves and of its items. */
    record Page(Lesson lesson, String head, String body, List<ItemLineage.Drafted> items) {
        static Page of(Lesson lesson) {
            return new Page(
                    lesson,
                    Parts.digest(LessonText.headOf(lesson)),
                    BODIES.get(lesson.body()),
                    lesson.items().stream()
                            .map(item -> new ItemLineage.Drafted(item, lesson.slug(), ItemVersions.sourceDigest(item)))
                            .toList());
        }
    }

    public static Digested of(Draft draft) {
        if (draft.hasErrors()) {
            throw Refusal.invalid("publishing.hasErrors", draft.course().slug());
        }
        List<Page> pages =
                draft.course().lessons().parallelStream().map(Page::of).toList();
        List<String> halves =
                pages.stream().map(page -> page.head() + page.body()).toList();
        return new Digested(draft, pages, Parts.digest(List.of(draft.course().withLessons(List.of()), halves)));
    }

    public String slug() {
        return draft.course().slug();
    }

    /** Of its items. */
    public List<String> sourceDigests() {
        return pages.stream()
                .flatMap(page -> page.items().stream())
                .map(ItemLineage.Drafted::digest)
                .toList();
    }

    /** The course without its lessons. */
    Course front() {
        return draft.course().withLessons(List.of());
    }

    /** The halves of its lessons, by digest. */
    public Map<String, Object> parts() {
        Map<String, Object> parts = new HashMap<>();
        for (Page page : pages) {
            parts.put(page.head(), LessonText.headOf(page.lesson()));
            parts.put(page.body(), page.lesson().body());
        }
        return parts;
    }
}
