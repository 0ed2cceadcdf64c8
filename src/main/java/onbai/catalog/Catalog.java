package onbai.catalog;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import io.quarkus.logging.Log;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import onbai.platform.database.Database;
import onbai.platform.database.DatabaseFault;
import onbai.platform.web.Refusal;
import onbai.platform.web.Replica;
import org.jspecify.annotations.Nullable;

/** This replica's copy of the courses. On a site, reading it never blocks, and it outlasts a loss of PostgreSQL. */
@Singleton
public class Catalog {
    private static final long POLL_MILLIS = 250;

    private record Held(long id, long revision, Supplier<LiveCourse> course) {}

    private final Database database;
    private final LoadRevision loadRevision;
    private final boolean serving;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private volatile Map<String, Held> bySlug = Map.of();

    Catalog(Database database, LoadRevision loadRevision, Replica replica) {
        this.database = database;
        this.loadRevision = loadRevision;
        this.serving = replica.isSite();
    }

    /** In the order of their slugs. */
    public Collection<LiveCourse> courses() {
        return bySlug.values().stream().map(held -> held.course().get()).toList();
    }

    public Optional<LiveCourse> find(String slug) {
        return Optional.ofNullable(bySlug.get(slug)).map(held -> held.course().get());
    }

    public Optional<LiveCourse> find(long id) {
        return bySlug.values().stream()
                .filter(held -> held.id() == id)
                .findFirst()
                .map(held -> held.course().get());
    }

    public LiveCourse course(String slug) {
        return find(slug).orElseThrow(() -> new Refusal(404, "catalog.noCourse"));
    }

    /** Builds what has been published aside, then swaps it in whole. */
    public synchronized void refresh() {
        List<CourseEntry> entries =
                database.inTransaction(() -> CourseEntry.list("revisionId is not null and not withdrawn"));
        Map<String, Held> fresh = new TreeMap<>();
        for (CourseEntry entry : entries) {
            long revision = requireNonNull(entry.revisionId);
            Held held = bySlug.get(entry.slug);
            fresh.put(entry.slug, held != null && held.revision() == revision ? held : hold(entry.id, revision, held));
        }
        bySlug = fresh;
    }

    /** A site loads at once. A command loads only the courses that it asks for. */
    private Held hold(long id, long revision, @Nullable Held before) {
        if (!serving) {
            return new Held(id, revision, Suppliers.memoize(() -> loadRevision.run(id, revision, null)));
        }
        LiveCourse course = loadRevision.run(
                id, revision, before == null ? null : before.course().get());
        return new Held(id, revision, Suppliers.ofInstance(course));
    }

    /** Whether this process is a site, and not a command. */
    boolean isServing() {
        return serving;
    }

    void start(@Observes StartupEvent event) {
        refresh();
        if (serving) {
            var unused = poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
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
