package onbai.learning.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Item;
import onbai.core.course.Lesson;
import onbai.learning.practice.ShowItem;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Prepared;
import onbai.platform.web.Refusal;
import onbai.platform.web.Worker;
import org.jspecify.annotations.Nullable;

/** A lesson's page is the same bytes for all who read it in one language, so it is made and compressed once. */
@Singleton
class LessonPages {
    /** Some 600 pages of a usual length. Any other is made again in a few milliseconds. */
    private static final long KEPT_BYTES = 6L << 20;

    /** For those that are made in turns, one of which may be larger than all the others together. */
    private static final long KEPT_HEAVY_BYTES = 48L << 20;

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

        static native TemplateInstance siblings(List<LiveItem> items);
    }

    private record Key(long revision, long twinRevision, long lesson, Language language) {}

    private final Catalog catalog;
    private final ShowItem showItem;
    private final HeavyWork heavyWork;
    private final AsyncCache<Key, Prepared> lightPages = cacheOf(KEPT_BYTES);
    private final AsyncCache<Key, Prepared> heavyPages = cacheOf(KEPT_HEAVY_BYTES);

    LessonPages(Catalog catalog, ShowItem showItem, HeavyWork heavyWork) {
        this.heavyWork = heavyWork;
        this.catalog = catalog;
        this.showItem = showItem;
    }

    /** For the event loop. A large page is made on a worker thread, once for all who wait for it. */
    Uni<Prepared> page(LiveLesson lesson, Language language) {
        Optional<LiveCourse> twin = Translation.twinOf(lesson.course(), catalog);
        Key key = new Key(
                lesson.course().revision(), twin.map(LiveCourse::revision).orElse(0L), lesson.id(), language);
        AsyncCache<Key, Prepared> pages = HeavyWork.isHeavy(lesson.workingBytes()) ? heavyPages : lightPages;
        CompletableFuture<Prepared> page =
                pages.get(key, (unused, executor) -> make(lesson.workingBytes(), () -> render(lesson, language, twin)));
        // Each reply is a copy of the page, so it is written by its own event loop, which holds one at a time.
        Context loop = Vertx.currentContext();
        Uni<Prepared> made = page.isDone()
                ? Uni.createFrom().item(page.join())
                : Uni.createFrom().completionStage(page.copy()).emitOn(task -> loop.runOnContext(unused -> task.run()));
        return made.onItem().ifNull().failWith(Refusal::unavailable);
    }

    private static AsyncCache<Key, Prepared> cacheOf(long bytes) {
        return Caffeine.newBuilder()
                .maximumWeight(bytes)
                .<Key, Prepared>weigher((key, page) -> page.size())
                .executor(Runnable::run)
                .buildAsync();
    }

    /** Gives null if it gets no turn, which the cache neither keeps nor logs. */
    private CompletableFuture<Prepared> make(long bytes, Supplier<Prepared> render) {
        return HeavyWork.isHeavy(bytes)
                ? Worker.call(() -> heavyWork.runUnlessBusy(bytes, render).orElse(null))
                        .subscribeAsCompletionStage()
                : CompletableFuture.completedFuture(render.get());
    }

    private String slot(Frame frame, LiveItem item, Map<Long, List<LiveItem>> later) {
        if (!item.lesson().asks(item)) {
            return "";
        }
        List<LiveItem> siblings = later.get(item.id());
        return showItem.inLesson(frame, item) + (siblings == null ? "" : frame.render(Templates.siblings(siblings)));
    }

    private Prepared render(LiveLesson lesson, Language language, Optional<LiveCourse> twin) {
        Frame frame = Frame.shared(language, lesson.url());
        Map<Long, List<LiveItem>> later = lesson.laterSiblings();
        String body = Item.fillSlots(
                lesson.body().html(),
                index -> lesson.isCheckpoint() ? "" : slot(frame, lesson.items().get(index), later));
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
