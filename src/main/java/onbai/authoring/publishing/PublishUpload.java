package onbai.authoring.publishing;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import onbai.authoring.source.UndoesEdits;
import onbai.catalog.Catalog;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Publishes an uploaded {@link CourseZip}. It is read like any folder, so only this site's reader ever makes HTML. */
@Singleton
public record PublishUpload(
        PublishCourse publishCourse, Revisions revisions, Catalog catalog, PublishTurns turns, BoundedReader reader) {

    /** There is no plan if any problem is an error. */
    public record Result(List<Problem> problems, @Nullable Plan plan) {}

    /** Waits for its turn. */
    Result run(String course, Path zip, boolean dryRun, Publisher by) {
        return turns.await(() -> {
            Result result = Uncheck.get(() -> store(course, zip, dryRun, by));
            // Only now, when the draft no longer takes memory.
            catalog.refresh();
            return result;
        });
    }

    private Result store(String course, Path zip, boolean dryRun, Publisher by) throws IOException {
        Path scratch = Scratch.folder("upload");
        try {
            Draft draft = read(course, CourseZip.unpack(zip, scratch.resolve(CourseZip.INSIDE)));
            if (draft.hasErrors()) {
                return new Result(draft.problems(), null);
            }
            return new Result(
                    draft.problems(), dryRun ? publishCourse.plan(draft, by) : publishCourse.store(draft, by));
        } catch (UndoesEdits undoes) {
            throw new Refusal(409, "editor.undoesEdits", undoes.text());
        } finally {
            Scratch.discard(scratch);
        }
    }

    private Draft read(String course, Path folder) {
        return reader.read(
                        new ContentFolder(folder, QuestionTypes.RULES, InstantSource.system()),
                        revisions.course(course))
                .orElseThrow(() -> Refusal.invalid("publishing.otherCourse", course));
    }
}
