package onbai.authoring.publishing;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LessonText;
import onbai.catalog.LiveCourse;
import onbai.catalog.Parts;
import onbai.catalog.Revision;
import onbai.core.course.Draft;
import onbai.platform.database.Database;
import onbai.platform.database.StoredJson;

/** Puts drafts on the site, whole or not at all. Other replicas find them at their next look at the catalogue. */
@Singleton
public class PublishCourse {
    /** In place of a token's name. */
    static final String BY_COMMAND = "";

    /** No course has this id. */
    private static final long NO_COURSE = 0;

    private final Database database;
    private final AssignIdentities assignIdentities;
    private final StoreIdentities storeIdentities;
    private final StoreFiles storeFiles;
    private final Parts parts;
    private final MakePlan makePlan;
    private final Catalog catalog;
    private final Clock clock;

    PublishCourse(
            Database database,
            AssignIdentities assignIdentities,
            StoreIdentities storeIdentities,
            StoreFiles storeFiles,
            Parts parts,
            MakePlan makePlan,
            Catalog catalog,
            Clock clock) {
        this.database = database;
        this.assignIdentities = assignIdentities;
        this.storeIdentities = storeIdentities;
        this.storeFiles = storeFiles;
        this.parts = parts;
        this.makePlan = makePlan;
        this.catalog = catalog;
        this.clock = clock;
    }

    /** What {@link #publish} would do. */
    public Plan plan(Draft draft) {
        Digested digested = Digested.of(draft);
        return LongTransaction.call(() -> {
            Optional<CourseRow> now = CourseRow.lock(digested.slug(), database);
            return unchanged(digested, now).orElseGet(() -> {
                long course = now.map(CourseRow::id).orElse(NO_COURSE);
                Past past = Past.of(course, database);
                return makePlan.run(past, imagine(course, assignIdentities.run(digested, past), draft), isOff(now));
            });
        });
    }

    public Plan publish(Draft draft) {
        return publish(List.of(draft), BY_COMMAND).get(0);
    }

    /** All of them or none. */
    public List<Plan> publishAll(List<Draft> drafts) {
        return publish(drafts, BY_COMMAND);
    }

    List<Plan> publish(List<Draft> drafts, String by) {
        List<Digested> digested = drafts.stream().map(Digested::of).toList();
        List<Plan> plans = LongTransaction.call(
                () -> digested.stream().map(draft -> store(draft, by)).toList());
        catalog.refresh();
        return plans;
    }

    /** Runs in the caller's transaction. */
    Plan store(Digested digested, String by) {
        // Makes the row if need be, and locks it either way.
        long course = database.one("""
                insert into course (slug) values (?)
                on conflict (slug) do update set revision_id = course.revision_id returning id""", row -> row.asLong("id"), digested.slug());
        Optional<CourseRow> now = CourseRow.find(digested.slug(), database);
        return unchanged(digested, now).orElseGet(() -> {
            Past past = Past.of(course, database);
            Revision revision = assignIdentities.run(digested, past);
            LiveCourse next = imagine(course, revision, digested.draft());
            Plan plan = makePlan.run(past, next, isOff(now));
            storeFiles.run(digested.draft().files());
            parts.store(digested.parts());
            storeIdentities.run(past, next);
            database.update(
                    """
                    with stored as (
                      insert into revision (course_id, number, previous_id, digest, title, summary, published_at, published_by, content)
                      select id, (select coalesce(max(number), 0) + 1 from revision where course_id = course.id), revision_id,
                             ?, ?, ?, ?, ?, ?
                      from course where id = ?
                      returning id, course_id)
                    update course set revision_id = stored.id from stored where course.id = stored.course_id""",
                    digested.digest(),
                    next.title(),
                    StoredJson.write(Revisions.Summary.of(plan)),
                    clock.instant(),
                    by,
                    Parts.pack(revision),
                    course);
            return plan;
        });
    }

    private static Optional<Plan> unchanged(Digested draft, Optional<CourseRow> now) {
        return now.filter(course -> course.digest().equals(draft.digest()))
                .map(course -> Plan.unchanged(course.slug(), draft.pages().size(), course.withdrawn()));
    }

    private static boolean isOff(Optional<CourseRow> course) {
        return course.filter(CourseRow::withdrawn).isPresent();
    }

    private static LiveCourse imagine(long course, Revision revision, Draft draft) {
        return LiveCourse.unpublished(
                course,
                revision,
                draft.course().lessons().stream().map(LessonText::of).toList());
    }
}
