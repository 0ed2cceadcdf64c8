package onbai.authoring.publishing;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import onbai.authoring.publishing.Plan.Change;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LoadRevision;
import onbai.people.account.AuditLog;
import onbai.people.account.Viewer;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A course's revisions, and the choice of which one, if any, is on the site. Callers check who is asking. */
@Singleton
public class Revisions {

    /** How many lessons and items a publish changed. */
    public record Summary(Map<Change, Integer> lessons, Map<Change, Integer> items) {
        static Summary of(Plan plan) {
            return new Summary(
                    Maps.transformValues(plan.lessonChanges(), List::size),
                    Maps.transformValues(plan.changes(), List::size));
        }
    }

    /** {@code by} is the name of a publish token, or empty for a command on the server. */
    public record Listed(int number, Instant publishedAt, String by, Summary summary) {}

    /** A rollback to the revision with this number. */
    public record Rollback(int number, Plan plan) {}

    private record Target(long id, int number) {}

    private final Database database;
    private final Catalog catalog;
    private final LoadRevision loadRevision;
    private final MakePlan makePlan;
    private final StoreIdentities storeIdentities;
    private final AuditLog audit;

    Revisions(
            Database database,
            Catalog catalog,
            LoadRevision loadRevision,
            MakePlan makePlan,
            StoreIdentities storeIdentities,
            AuditLog audit) {
        this.database = database;
        this.catalog = catalog;
        this.loadRevision = loadRevision;
        this.makePlan = makePlan;
        this.storeIdentities = storeIdentities;
        this.audit = audit;
    }

    public CourseRow course(String slug) {
        return CourseRow.find(slug, database).orElseThrow(() -> CourseRow.missing(slug));
    }

    /** Newest first, from just below the number {@code before}. */
    public List<Listed> history(CourseRow course, int before, int limit) {
        return database.list(
                """
                select number, published_at, published_by, summary from revision
                where course_id = ? and number < ? order by number desc limit ?""",
                row -> new Listed(
                        row.asInt("number"),
                        row.instant("published_at"),
                        row.text("published_by"),
                        StoredJson.read(row.text("summary"), Summary.class)),
                course.id(),
                before,
                limit);
    }

    /** Puts another revision on the site, older or newer. Without a number, the one that the current one replaced. */
    public Rollback rollBack(@Nullable Viewer actor, String slug, @Nullable Integer number, boolean dryRun) {
        Rollback rollback = LongTransaction.call(() -> {
            CourseRow course = CourseRow.lock(slug, database).orElseThrow(() -> CourseRow.missing(slug));
            Target target = target(course, number);
            LiveCourse next = loadRevision.run(
                    course.id(), target.id(), catalog.find(slug).orElse(null));
            if (target.number() == course.number()) {
                return new Rollback(
                        target.number(), Plan.unchanged(slug, next.lessons().size(), course.withdrawn()));
            }
            Past past = Past.of(course.id(), database);
            Plan plan = makePlan.run(past, next, course.withdrawn());
            if (!dryRun) {
                storeIdentities.run(past, next);
                database.update("update course set revision_id = ? where id = ?", target.id(), course.id());
                audit.inCourse(
                        actor, AuditLog.Action.ROLLBACK, course.id(), "#" + course.number() + " → #" + target.number());
            }
            return new Rollback(target.number(), plan);
        });
        catalog.refresh();
        return rollback;
    }

    /** Takes the course off the site, or brings it back. Its content and its students' histories stay as they are. */
    public void setWithdrawn(@Nullable Viewer actor, CourseRow course, boolean withdrawn) {
        database.inTransaction(() -> {
            audit.inCourse(
                    actor, withdrawn ? AuditLog.Action.WITHDRAWN : AuditLog.Action.BROUGHT_BACK, course.id(), "");
            return database.update("update course set withdrawn = ? where id = ?", withdrawn, course.id());
        });
        catalog.refresh();
    }

    private Target target(CourseRow course, @Nullable Integer number) {
        return database.first("""
                        select target.id, target.number from course
                        join revision current on current.id = course.revision_id
                        join revision target on target.course_id = course.id
                        where course.id = ? and coalesce(target.number = ?::integer, target.id = current.previous_id)""", row -> new Target(row.asLong("id"), row.asInt("number")), course.id(), number)
                .orElseThrow(() -> number == null
                        ? new Refusal(409, "publishing.noEarlierRevision", course.slug())
                        : new Refusal(404, "publishing.noRevision", course.slug(), number.toString()));
    }
}
