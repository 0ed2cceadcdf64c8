package onbai.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Singleton;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.course.Item;
import onbai.course.Lesson;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Prepared;
import onbai.quiz.ShowItem;

/** A lesson's page is the same bytes for all who read it in one language, so it is made and compressed once. */
@Singleton
class LessonPages {
    private static final long KEPT_BYTES = 48L << 20;
    private static final int DEEPEST_HEADING_IN_OUTLINE = 3;

    @CheckedTemplate(basePath = "reading")
    static class Templates {
        static native TemplateInstance lesson(
                LiveLesson lesson, String body, List<Contents> contents, List<Lesson.Heading> outline);
    }

    private record Key(long revision, long lesson, Language language) {}

    private final ShowItem showItem;
    private final Cache<Key, Prepared> pages = Caffeine.newBuilder()
            .maximumWeight(KEPT_BYTES)
            .<Key, Prepared>weigher((key, page) -> page.size())
            .executor(Runnable::run)
            .build();

    LessonPages(ShowItem showItem) {
        this.showItem = showItem;
    }

    Prepared page(LiveLesson lesson, Language language) {
        return pages.get(new Key(lesson.course().revision(), lesson.id(), language), key -> render(lesson, language));
    }

    private Prepared render(LiveLesson lesson, Language language) {
        Frame frame = Frame.shared(language, lesson.url());
        String body = Item.fillSlots(
                lesson.content().body().html(),
                index -> lesson.isCheckpoint()
                        ? ""
                        : showItem.inLesson(frame, lesson.items().get(index)));
        List<Lesson.Heading> outline = lesson.content().outline().stream()
                .filter(heading -> heading.level() <= DEEPEST_HEADING_IN_OUTLINE)
                .toList();
        String html = frame.render(Templates.lesson(lesson, body, Contents.of(Contents.around(lesson)), outline));
        return new Prepared(Frame.HTML, html.getBytes(UTF_8));
    }
}
