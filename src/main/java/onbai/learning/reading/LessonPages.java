package onbai.learning.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.learning.practice.ShowItem;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Prepared;
import org.jspecify.annotations.Nullable;

/** A lesson's page is the same bytes for all who read it in one language, so it is made and compressed once. */
@Singleton
class LessonPages {
    private static final long KEPT_BYTES = 48L << 20;
    private static final int DEEPEST_HEADING_IN_OUTLINE = 3;

    @CheckedTemplate(basePath = "reading")
    static class Templates {
        static native TemplateInstance lesson(
                LiveLesson lesson,
                String body,
                List<Contents> contents,
                List<Lesson.Heading> outline,
                String summary,
                @Nullable Translation translation);
    }

    private record Key(long revision, long twinRevision, long lesson, Language language) {}

    private final Catalog catalog;
    private final ShowItem showItem;
    private final Cache<Key, Prepared> pages = Caffeine.newBuilder()
            .maximumWeight(KEPT_BYTES)
            .<Key, Prepared>weigher((key, page) -> page.size())
            .executor(Runnable::run)
            .build();

    LessonPages(Catalog catalog, ShowItem showItem) {
        this.catalog = catalog;
        this.showItem = showItem;
    }

    Prepared page(LiveLesson lesson, Language language) {
        Optional<LiveCourse> twin = Translation.twinOf(lesson.course(), catalog);
        Key key = new Key(
                lesson.course().revision(), twin.map(LiveCourse::revision).orElse(0L), lesson.id(), language);
        return pages.get(key, unused -> render(lesson, language, twin));
    }

    private Prepared render(LiveLesson lesson, Language language, Optional<LiveCourse> twin) {
        Frame frame = Frame.shared(language, lesson.url());
        String body = Item.fillSlots(
                lesson.body().html(),
                index -> lesson.isCheckpoint()
                        ? ""
                        : showItem.inLesson(frame, lesson.items().get(index)));
        List<Lesson.Heading> outline = lesson.content().outline().stream()
                .filter(heading -> heading.level() <= DEEPEST_HEADING_IN_OUTLINE)
                .toList();
        String summary = lesson.content().settings().getOrDefault("description", Summary.of(lesson.body()));
        Translation translation =
                twin.map(course -> Translation.of(lesson, course)).orElse(null);
        String html = frame.render(
                Templates.lesson(lesson, body, Contents.of(Contents.around(lesson)), outline, summary, translation));
        return new Prepared(Frame.HTML, html.getBytes(UTF_8));
    }
}
