package onbai.authoring.publishing;

import com.google.common.collect.Maps;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.StoredFormat;
import onbai.catalog.UnreadableContent;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.catalog.store.Identities;
import onbai.catalog.store.KnownContent;
import onbai.catalog.store.MendCourse;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A course's revisions, and the choice of which one, if any, is on the site. Callers check who is asking. */
@Singleton
public record Revisions(
        CourseStore courses,
        Catalog catalog,
        MendCourse mendCourse,
        MakePlan makePlan,
        Identities identities,
        LongTransaction transaction,
        AuditLog audit,
        PublishTurns turns,
        HeapRoom room,
        RateLimiter limiter) {
    private static final Limit PER_COURSE = new Limit("rollback", 120, Duration.ofHours(1));

    /** How many lessons and items a publish changed. */
    public record Summary(Map<Change, Integer> lessons, Map<Change, Integer> items) {
        static Summary of(Plan plan) {
            return new Summary(
                    Maps.transformValues(plan.lessonChanges(), List::size),
                    Maps.transformValues(plan.changes(), List::size));
        }

        /** A damaged one counts nothing, since the list of revisions is the way to a rollback. */
        static Summary read(String stored) {
            try {
                return StoredFormat.CURRENT.read(stored, Summary.class);
            } catch (UnreadableContent damaged) {
                return new Summary(Map.of(), Map.of());
            }
        }
    }

    /** {@code by} is a {@link Publisher#name}. */
    public record Listed(int number, Instant publishedAt, String by, Summary summary) {}

    /** A rollback to the revision with this number. */
    public record Rollback(int number, Plan plan) {}

    public CourseRow course(String slug) {
        return courses.find(slug).orElseThrow(() -> missing(slug));
    }

    /** Newest first, from just below the number {@code before}. */
    public List<Listed> history(CourseRow course, int before, int limit) {
        return courses.history(course.id(), before, limit).stream()
                .map(row -> new Listed(row.number(), row.publishedAt(), row.publishedBy(), Summary.read(row.summary())))
                .toList();
    }

    /**
     * Puts another revision on the site, older or newer. Without a number, the one that the current one replaced.
     * Without an actor it is a command on the server, which has a process of its own and so no limits.
     */
    public Rollback rollBack(@Nullable Viewer actor, String slug, @Nullable Integer number, boolean dryRun) {
        if (actor == null) {
            return switchTo(null, slug, number, dryRun, Long.MAX_VALUE);
        }
        limiter.require(PER_COURSE, slug);
        return turns.takeOrRefuse(() -> switchTo(actor, slug, number, dryRun, room.forRevisionOf(course(slug))));
    }

    private Rollback switchTo(
            @Nullable Viewer actor, String slug, @Nullable Integer number, boolean dryRun, long bytes) {
        Supplier<Rollback> work = () -> {
            CourseRow course = courses.lock(slug).orElseThrow(() -> missing(slug));
            CourseStore.RevisionRow target = courses.revision(course, number)
                    .orElseThrow(() -> number == null
                            ? new Refusal(409, "publishing.noEarlierRevision", slug)
                            : new Refusal(404, "publishing.noRevision", slug, number.toString()));
            LiveCourse next = mendCourse
                    .run(course, target.id(), bytes)
                    .orElseThrow(() ->
                            new Refusal(409, "publishing.cannotLoadRevision", slug, Integer.toString(target.number())));
            if (target.number() == course.number()) {
                return new Rollback(
                        target.number(), Plan.unchanged(slug, next.lessons().size(), course.withdrawn()));
            }
            KnownContent known = identities.known(course.id(), List.of());
            Plan plan = makePlan.run(known, mendCourse.run(course, course.revisionId()), next, course.withdrawn());
            if (!dryRun) {
                identities.store(known, next);
                courses.setCurrent(course.id(), target.id());
                audit.inCourse(
                        actor, AuditLog.Action.ROLLBACK, course.id(), "#" + course.number() + " → #" + target.number());
            }
            return new Rollback(target.number(), plan);
        };
        Rollback rollback = dryRun ? transaction.dryRun(work) : transaction.call(work);
        catalog.refresh();
        return rollback;
    }

    /** Takes the course off the site, or brings it back. Its content and its students' histories stay as they are. */
    public void setWithdrawn(@Nullable Viewer actor, CourseRow course, boolean withdrawn) {
        QuarkusTransaction.joiningExisting().run(() -> {
            audit.inCourse(
                    actor, withdrawn ? AuditLog.Action.WITHDRAWN : AuditLog.Action.BROUGHT_BACK, course.id(), "");
            courses.setWithdrawn(course.id(), withdrawn);
        });
        catalog.refresh();
    }

    private static Refusal missing(String slug) {
        return new Refusal(404, "publishing.noCourse", slug);
    }
}
