package onbai.catalog;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Builds in the background what has to read a whole revision, so that no reader waits seconds for a large course's. */
@Singleton
public class BackgroundIndexing {
    private static final long EVERY_SECONDS = 1;

    private final Catalog catalog;
    private final ScheduledExecutorService builder = Executors.newSingleThreadScheduledExecutor();

    BackgroundIndexing(Catalog catalog) {
        this.catalog = catalog;
    }

    /** The work is repeated for as long as the site runs, so it must cost nothing once it is done. */
    public void forEachCourse(Consumer<LiveCourse> work) {
        Runnable round = () ->
                catalog.courses().stream().filter(course -> !course.isPreview()).forEach(work);
        if (catalog.isServing()) {
            var unused = builder.scheduleWithFixedDelay(round, EVERY_SECONDS, EVERY_SECONDS, TimeUnit.SECONDS);
        }
    }

    void start(@Observes StartupEvent started) {
        forEachCourse(course -> course.vocabulary().prepare());
    }

    void stop(@Observes ShutdownEvent stopping) {
        builder.shutdownNow();
    }
}
