package onbai.authoring.draft;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import onbai.authoring.publishing.LongTransaction;
import onbai.authoring.publishing.Plan;
import onbai.authoring.publishing.PublishCourse;
import onbai.authoring.publishing.PublishTurns;
import onbai.authoring.publishing.Publisher;
import onbai.authoring.publishing.Revisions;
import onbai.catalog.Catalog;
import onbai.catalog.store.CourseStore;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.people.account.Viewer;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Plans and publishes a draft as a folder is, after merging in what others have published meanwhile. */
@Singleton
public record PublishDraft(
        EditorDrafts drafts,
        Checkouts checkouts,
        ProveDraft proveDraft,
        NameFirstLesson nameFirstLesson,
        PublishCourse publishCourse,
        CourseStore courses,
        Revisions revisions,
        LongTransaction transaction,
        PublishTurns turns,
        Catalog catalog,
        RateLimiter limiter) {
    private static final Limit PER_AUTHOR = new Limit("draft-plan", 600, Duration.ofHours(1));

    /**
     * What publishing would do.
     *
     * @param stamp of the draft that was reviewed
     * @param merged with the site's changes. Its own overlaps are the conflicts
     * @param proving its exercises are still being run
     * @param plan null while there is a conflict or an error, or it is proving
     */
    public record Review(
            String stamp,
            EditorDraft merged,
            List<Overlap> conflicts,
            List<Problem> problems,
            boolean proving,
            @Nullable Plan plan) {}

    public Review review(Viewer author, String slug) {
        EditorDraft draft = drafts.open(author, slug);
        limiter.require(PER_AUTHOR, Long.toString(author.id()));
        EditorDraft merged = Overlap.merged(draft);
        List<Overlap> conflicts = Overlap.in(merged);
        Draft read = checkouts.read(merged);
        ProveDraft.Proof proof =
                conflicts.isEmpty() ? proveDraft.run(draft.course().id(), read) : ProveDraft.Proof.NOT_NEEDED;
        boolean isReady = conflicts.isEmpty() && !read.hasErrors() && proof.holds();
        return new Review(
                draft.stamp(),
                merged,
                conflicts,
                Stream.concat(read.problems().stream(), proof.problems().stream())
                        .toList(),
                !proof.whole(),
                isReady ? inTurn(merged, files -> publishCourse.plan(files, Publisher.inBrowser(author))) : null);
    }

    /** Publishes exactly what had this stamp when it was reviewed. {@code reinstate} also puts the course on the site. */
    public void publish(Viewer author, String slug, String stamp, boolean reinstate) {
        EditorDraft draft = drafts.open(author, slug);
        limiter.require(PER_AUTHOR, Long.toString(author.id()));
        EditorDraft merged = Overlap.merged(draft);
        if (!draft.stamp().equals(stamp) || !Overlap.in(merged).isEmpty()) {
            throw EditorDrafts.movedOn();
        }
        ProveDraft.Proof proof = proveDraft.run(draft.course().id(), checkouts.read(merged));
        if (!proof.holds()) {
            throw new Refusal(409, proof.whole() ? "editor.exerciseFails" : "editor.proving");
        }
        inTurn(merged, files -> transaction.call(() -> store(author, draft, files)));
        if (reinstate && draft.course().withdrawn()) {
            revisions.setWithdrawn(author, draft.course(), false);
        }
        catalog.refresh();
    }

    /** Exercises are proved before this, since other authors wait for the replica's turn to publish. */
    private Plan inTurn(EditorDraft merged, Function<Draft, Plan> work) {
        return turns.takeOrRefuse(() -> checkouts.use(nameFirstLesson.in(merged), work));
    }

    private Plan store(Viewer author, EditorDraft draft, Draft read) {
        // With the lock, nobody publishes between the look at the stamp and this publish.
        courses.lock(draft.course().slug());
        drafts.replace(author, draft, draft.without(unused -> true));
        return publishCourse.store(read, Publisher.inBrowser(author));
    }
}
