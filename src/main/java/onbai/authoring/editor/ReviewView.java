package onbai.authoring.editor;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import onbai.authoring.draft.DraftFile;
import onbai.authoring.draft.EditorDraft;
import onbai.authoring.draft.PublishDraft;
import onbai.authoring.draft.StartCourse;
import onbai.authoring.source.Source;
import onbai.catalog.store.CourseRow;
import onbai.core.course.Problem;
import onbai.core.merge.LineDifference;

/** What the page before a publish shows. */
public record ReviewView(EditorUrls at, PublishDraft.Review review) {
    private static final int MOST_LISTED = 100;

    /** {@code from} is the path that a renamed file had, or empty. */
    public record Changed(DraftFile file, String from, LineDifference difference) {}

    public CourseRow course() {
        return review.merged().course();
    }

    public List<Problem> errors() {
        return review.problems().stream()
                .filter(Problem::isError)
                .limit(MOST_LISTED)
                .toList();
    }

    public List<Problem> warnings() {
        return review.problems().stream()
                .filter(problem -> !problem.isError())
                .limit(MOST_LISTED)
                .toList();
    }

    public boolean hasChanges() {
        return !review.merged().changes().isEmpty();
    }

    /** A renamed file counts once. */
    public List<Changed> changes() {
        EditorDraft draft = review.merged();
        return listed().limit(MOST_LISTED)
                .map(file -> {
                    boolean renamed = isRenamed(file);
                    String before = draft.base(renamed ? file.origin() : file.path());
                    return new Changed(
                            file,
                            renamed ? file.origin() : "",
                            file.isRemoved() || before.equals(Source.NO_FILE)
                                    ? LineDifference.NONE
                                    : draft.difference(before, file.sha256()));
                })
                .toList();
    }

    public long more() {
        return Math.max(0, listed().count() - MOST_LISTED);
    }

    private Stream<DraftFile> listed() {
        List<DraftFile> changes = review.merged().changes();
        Set<String> renamed =
                changes.stream().filter(this::isRenamed).map(DraftFile::origin).collect(toSet());
        return changes.stream()
                .filter(file -> !(file.isRemoved() && renamed.contains(file.path())))
                .filter(file -> !StartCourse.clearsPlaceholder(review.merged(), file));
    }

    private boolean isRenamed(DraftFile file) {
        return !file.isRemoved()
                && !file.origin().equals(file.path())
                && review.merged().site().files().containsKey(file.origin());
    }
}
