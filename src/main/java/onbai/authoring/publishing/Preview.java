package onbai.authoring.publishing;

import com.google.common.base.Stopwatch;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import org.jspecify.annotations.Nullable;

/** Publishes an author's folder again on every save. A broken save leaves the last good one up, beside its problems. */
@Singleton
public class Preview {
    /** Polling works alike on every system and file share, where watch services do not. */
    private static final long POLL_MILLIS = 50;

    /** What the folder was like after a save. */
    record Edition(long number, Stopwatch age, List<Problem> problems) {}

    private record Reading(String digest, List<Problem> problems) {
        static Reading of(Draft draft) {
            return new Reading(draft.digest(), draft.problems());
        }
    }

    private final PublishCourse publishCourse;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private final Map<String, Reading> seen = new HashMap<>();
    private List<Reading> lastPoll = List.of();
    private volatile @Nullable Edition edition;

    Preview(PublishCourse publishCourse) {
        this.publishCourse = publishCourse;
    }

    /** Returns once the folder is on the site. Closing the result stops the watch. */
    public AutoCloseable watch(Path folder) {
        var content = new ContentFolder(folder, QuestionTypes.RULES, InstantSource.system());
        publishIfSaved(content);
        var watching = poller.scheduleWithFixedDelay(
                () -> publishIfSaved(content), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        return () -> {
            watching.cancel(false);
            poller.submit(this::forget).get();
        };
    }

    /** Empty unless a folder is being watched. */
    Optional<Edition> edition() {
        return Optional.ofNullable(edition);
    }

    void stop(@Observes ShutdownEvent event) {
        poller.shutdownNow();
    }

    synchronized void forget() {
        edition = null;
        seen.clear();
    }

    /** A file may be read in the middle of a save, so a change counts once two polls in a row agree on it. */
    synchronized void publishIfSaved(ContentFolder content) {
        try {
            List<Draft> drafts = content.read();
            List<Reading> before = lastPoll;
            lastPoll = drafts.stream().map(Reading::of).toList();
            if (edition != null && !lastPoll.equals(before)) {
                return;
            }
            List<Draft> saved = drafts.stream().filter(this::isNew).toList();
            List<Problem> problems =
                    drafts.stream().flatMap(draft -> draft.problems().stream()).toList();
            Edition last = edition;
            if (last == null || !saved.isEmpty() || !last.problems().equals(problems)) {
                // Before publishing, so that a failure is logged once and not at every poll.
                saved.forEach(draft -> seen.put(draft.course().slug(), Reading.of(draft)));
                publishCourse.publishAll(
                        saved.stream().filter(draft -> !draft.hasErrors()).toList(), Publisher.PREVIEW);
                edition = new Edition(last == null ? 1 : last.number() + 1, Stopwatch.createStarted(), problems);
            }
        } catch (RuntimeException failure) {
            if (!poller.isShutdown()) {
                Log.error("Could not refresh the preview", failure);
            }
        }
    }

    private boolean isNew(Draft draft) {
        return !Reading.of(draft).equals(seen.get(draft.course().slug()));
    }
}
