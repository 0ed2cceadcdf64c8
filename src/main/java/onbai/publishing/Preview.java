package onbai.publishing;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import onbai.course.Draft;
import onbai.course.Problem;
import onbai.grading.QuestionTypes;
import onbai.markdown.ContentFolder;

/** Publishes an author's folder again on every save. A broken save leaves the last good one up, beside its problems. */
@Singleton
public class Preview {
    /** Polling works alike on every system and file share, where watch services do not. */
    private static final long POLL_MILLIS = 100;

    /** {@code edition} goes up with each save. */
    public record Status(long edition, List<Problem> problems) {}

    private final PublishCourse publishCourse;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private volatile Status status = new Status(0, List.of());
    private List<String> seen = List.of();

    Preview(PublishCourse publishCourse) {
        this.publishCourse = publishCourse;
    }

    /** Returns once the folder is on the site. */
    public void watch(Path folder) {
        publishIfSaved(folder);
        var unused = poller.scheduleWithFixedDelay(
                () -> publishIfSaved(folder), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    public Status status() {
        return status;
    }

    void stop(@Observes ShutdownEvent event) {
        poller.shutdownNow();
    }

    private synchronized void publishIfSaved(Path folder) {
        try {
            List<String> stamps = stamps(folder);
            if (!stamps.equals(seen)) {
                seen = stamps;
                List<Draft> drafts = ContentFolder.read(folder, QuestionTypes.RULES);
                drafts.stream().filter(draft -> !draft.hasErrors()).forEach(publishCourse::publish);
                status = new Status(
                        status.edition() + 1,
                        drafts.stream()
                                .flatMap(draft -> draft.problems().stream())
                                .toList());
            }
        } catch (IOException | UncheckedIOException midSave) {
            Log.debugf("The folder changed while it was read: %s", midSave);
        } catch (RuntimeException failure) {
            Log.error("Could not refresh the preview", failure);
        }
    }

    private static List<String> stamps(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            return files.map(Path::toFile)
                    .map(file -> file + " " + file.lastModified() + " " + file.length())
                    .toList();
        }
    }
}
