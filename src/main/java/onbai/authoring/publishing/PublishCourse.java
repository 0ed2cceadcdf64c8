package onbai.authoring.publishing;

import com.google.common.collect.Maps;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.authoring.lineage.AssignIdentities;
import onbai.authoring.lineage.Digested;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.catalog.Parts;
import onbai.catalog.Revision;
import onbai.catalog.Revision.StoredLesson;
import onbai.catalog.StoredFormat;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.catalog.store.Identities;
import onbai.catalog.store.KnownContent;
import onbai.catalog.store.MendCourse;
import onbai.catalog.store.StoredFiles;
import onbai.core.course.Draft;
import onbai.platform.web.Refusal;

/** Puts drafts on the site, whole or not at all. Other replicas find them at their next look at the catalogue. */
@Singleton
public record PublishCourse(
        CourseStore courses,
        MendCourse mendCourse,
        AssignIdentities assignIdentities,
        Identities identities,
        StoredFiles files,
        Sources sources,
        Parts parts,
        MakePlan makePlan,
        LongTransaction transaction,
        Catalog catalog) {

    /** Nothing that is published is ever deleted, so this bounds how fast one token can fill the database. */
    private static final long DAILY_GIGABYTES = 1;

    private static final Duration DAY = Duration.ofDays(1);
    /** No course has this id. */
    private static final long NO_COURSE = 0;

    /** What {@link #publishAll} would do. */
    public Plan plan(Draft draft, Publisher by) {
        Digested digested = Digested.of(draft);
        return transaction.dryRun(() -> run(digested, NO_COURSE, by, true));
    }

    /** All of them or none. */
    public List<Plan> publishAll(List<Draft> drafts, Publisher by) {
        List<Digested> digested = drafts.stream().map(Digested::of).toList();
        List<Plan> plans = transaction.call(
                () -> digested.stream().map(draft -> store(draft, by)).toList());
        catalog.refresh();
        return plans;
    }

    /** Joins the caller's transaction, if there is one. The caller refreshes the catalogue. */
    public Plan store(Draft draft, Publisher by) {
        Digested digested = Digested.of(draft);
        return transaction.call(() -> store(digested, by));
    }

    /** Runs in the caller's transaction. */
    Plan store(Digested digested, Publisher by) {
        return run(digested, courses.lockOrCreate(digested.slug()), by, false);
    }

    /** {@code idIfNew} stands for a course that has no revision yet. */
    private Plan run(Digested digested, long idIfNew, Publisher by, boolean dryRun) {
        Optional<CourseRow> now = courses.lock(digested.slug());
        long course = now.map(CourseRow::id).orElse(idIfNew);
        if (!by.keepsSource()) {
            return revise(digested, now, course, by, dryRun);
        }
        Optional<Source> onSite = now.flatMap(row -> sources.of(row.revisionId()));
        var incoming = Sources.Incoming.of(digested.draft());
        if (onSite.isPresent() && by.editor() == null) {
            incoming = sources.admit(incoming, onSite.get(), by.overwrites());
        }
        Plan plan = revise(digested, now, course, by, dryRun);
        boolean isKept = plan.unchanged() && onSite.map(Source::files).equals(Optional.of(incoming.digests()));
        if (!dryRun && !isKept) {
            sources.keep(course, incoming, onSite, by.editor());
            if (by.hasAllowance()
                    && courses.uploadedInLast(DAY, course) + sources.addedInLast(DAY, course) > DAILY_GIGABYTES << 30) {
                throw new Refusal(429, "publishing.dailyAllowance", digested.slug(), DAILY_GIGABYTES);
            }
        }
        return plan;
    }

    private Plan revise(Digested digested, Optional<CourseRow> now, long course, Publisher by, boolean dryRun) {
        boolean withdrawn = now.filter(CourseRow::withdrawn).isPresent();
        // A revision that cannot be read is replaced even by the same content.
        Optional<LiveCourse> current = now.flatMap(row -> mendCourse.run(row, row.revisionId()));
        Optional<List<StoredLesson>> sound = current.map(
                live -> live.lessonsAndDrafts().stream().map(LiveLesson::stored).toList());
        if (sound.isPresent() && now.orElseThrow().digest().equals(digested.digest())) {
            return Plan.unchanged(
                    digested.slug(), digested.draft().course().lessons().size(), withdrawn);
        }
        KnownContent known = identities.known(course, digested.sourceDigests());
        Revision revision = assignIdentities.run(digested, known);
        LiveCourse next = LiveCourse.unpublished(
                course, revision, digested.draft().course().lessons());
        Plan plan = makePlan.run(known, current, next, withdrawn);
        if (!dryRun) {
            identities.store(known, next);
            long bytes = storeContent(digested, next, sound.orElse(List.of()));
            courses.add(
                    course,
                    revision,
                    digested.digest(),
                    StoredFormat.CURRENT.write(Revisions.Summary.of(plan)),
                    by.name(),
                    bytes);
        }
        return plan;
    }

    /** Passes over the content of the sound lessons, which has just been checked. Counts the bytes written. */
    private long storeContent(Digested digested, LiveCourse next, List<StoredLesson> sound) {
        Map<String, Object> newParts = digested.parts();
        Map<Long, LiveItem> newVersions =
                new LinkedHashMap<>(Maps.uniqueIndex(next.itemsAndDrafts(), LiveItem::version));
        for (StoredLesson lesson : sound) {
            newParts.remove(lesson.head());
            newParts.remove(lesson.body());
            lesson.items().forEach(item -> newVersions.remove(item.version()));
        }
        return files.storeAll(digested.draft().published())
                + parts.store(newParts)
                + identities.storeVersions(newVersions.values());
    }
}
