package onbai.authoring.draft;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.RemovalCause;
import com.github.benmanes.caffeine.cache.Scheduler;
import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.authoring.publishing.BoundedReader;
import onbai.catalog.store.CourseRow;
import onbai.core.course.Draft;
import onbai.core.course.Footprint;
import onbai.core.course.Item;
import onbai.core.markdown.ContentFolder;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.Uncheck;

/** Reads drafts with the reader that reads a folder. Those in use are kept, so a keystroke costs one lesson's parsing. */
@Singleton
public class Checkouts {
    private static final Duration IDLE = Duration.ofMinutes(20);
    /** Of the heap, for all drafts as read. One larger draft may stay, alone. */
    private static final double SHARE = 0.1;

    private static final int LEAST_KILOBYTES = 512;

    private record Key(long course, long author, String folder) {}

    private record Kept(Checkout checkout, int kilobytes) {}

    private final int mostKilobytes = (int) (SHARE * Runtime.getRuntime().maxMemory() / 1024);
    private final BoundedReader reader;
    private final Cache<Key, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(mostKilobytes)
            .<Key, Kept>weigher((key, one) -> one.kilobytes())
            .expireAfterAccess(IDLE)
            .scheduler(Scheduler.systemScheduler())
            .<Key, Kept>removalListener((key, one, cause) -> {
                if (cause != RemovalCause.REPLACED) {
                    requireNonNull(one).checkout().close();
                }
            })
            .build();

    Checkouts(BoundedReader reader) {
        this.reader = reader;
    }

    /** The files that it names on disk may be gone by the time that it returns. */
    public Draft read(EditorDraft draft) {
        return use(draft, read -> read);
    }

    /** The files stay on disk while {@code work} runs. Its sources are all of the draft's, used or not. */
    public <T> T use(EditorDraft draft, Function<Draft, T> work) {
        var key = new Key(draft.course().id(), draft.author(), draft.site().folder());
        while (true) {
            Kept one = kept.get(key, unused -> new Kept(Uncheck.apply(Checkout::new, key.folder()), LEAST_KILOBYTES));
            Checkout checkout = one.checkout();
            synchronized (checkout) {
                if (checkout.isUsable()) {
                    Draft read = Uncheck.get(() -> checkout.read(draft, folder -> read(folder, draft.course())));
                    kept.asMap().replace(key, one, new Kept(checkout, kilobytes(read)));
                    return work.apply(new Draft(
                            read.course(),
                            read.files(),
                            read.pictures(),
                            read.problems(),
                            read.digest(),
                            read.folder(),
                            Maps.asMap(draft.files().keySet(), checkout::place)));
                }
            }
            kept.asMap().remove(key, one);
        }
    }

    private Draft read(ContentFolder folder, CourseRow course) {
        return reader.read(folder, course).orElseThrow(() -> Refusal.invalid("editor.secondCourse"));
    }

    private int kilobytes(Draft read) {
        long bytes = read.course().lessons().stream()
                .flatMap(lesson -> Stream.concat(
                        Stream.of(lesson.body()), lesson.items().stream().flatMap(Item::prose)))
                .mapToLong(Footprint::of)
                .sum();
        return (int) Math.min(mostKilobytes, LEAST_KILOBYTES + bytes / 1024);
    }
}
