package onbai.catalog;

import static java.util.Objects.requireNonNull;

import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import onbai.platform.database.Database;
import onbai.platform.database.DatabaseFault;
import onbai.platform.web.Refusal;

/** This replica's copy of the courses on the site. Reading it never blocks, and it outlasts a loss of PostgreSQL. */
@Singleton
public class Catalog {
    private static final long POLL_MILLIS = 250;

    private final Database database;
    private final LoadRevision loadRevision;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private volatile Map<String, LiveCourse> bySlug = Map.of();

    Catalog(Database database, LoadRevision loadRevision) {
        this.database = database;
        this.loadRevision = loadRevision;
    }

    /** In the order of their slugs. */
    public Collection<LiveCourse> courses() {
        return bySlug.values();
    }

    public Optional<LiveCourse> find(String slug) {
        return Optional.ofNullable(bySlug.get(slug));
    }

    public Optional<LiveCourse> find(long id) {
        return courses().stream().filter(course -> course.id() == id).findFirst();
    }

    public LiveCourse course(String slug) {
        return find(slug).orElseThrow(() -> new Refusal(404, "catalog.noCourse"));
    }

    /** Builds what has been published aside, then swaps it in whole. */
    public synchronized void refresh() {
        List<CourseEntry> entries =
                database.inTransaction(() -> CourseEntry.list("revisionId is not null and not withdrawn"));
        Map<String, LiveCourse> fresh = new TreeMap<>();
        for (CourseEntry entry : entries) {
            long revision = requireNonNull(entry.revisionId);
            LiveCourse held = bySlug.get(entry.slug);
            fresh.put(
                    entry.slug,
                    held != null && held.revision() == revision ? held : loadRevision.run(entry.id, revision, held));
        }
        bySlug = Collections.unmodifiableMap(fresh);
    }

    void start(@Observes StartupEvent event) {
        refresh();
        var unused = poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        poller.shutdownNow();
    }

    private void poll() {
        try {
            refresh();
        } catch (RuntimeException failure) {
            if (!DatabaseFault.isOutage(failure) && !poller.isShutdown()) {
                Log.error("Could not load a published course", failure);
            }
        }
    }
}
