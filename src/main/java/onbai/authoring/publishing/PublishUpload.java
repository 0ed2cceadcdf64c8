package onbai.authoring.publishing;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import onbai.core.course.Draft;
import onbai.core.course.Problem;
import onbai.core.grading.QuestionTypes;
import onbai.core.markdown.ContentFolder;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Publishes an uploaded {@link Archive}. It is read like any folder, so only this site's reader ever makes HTML. */
@Singleton
public record PublishUpload(PublishCourse publishCourse) {
    /** The reader looks for exercises up to two folders above a course, and must find nothing of this machine. */
    private static final String INSIDE = "site/content";

    /** There is no plan if any problem is an error. */
    public record Result(List<Problem> problems, @Nullable Plan plan) {}

    Result run(String course, Path zip, boolean dryRun, String by) {
        try {
            Path scratch = Files.createTempDirectory("onbai-upload");
            try {
                Draft draft = read(course, Archive.unpack(zip, scratch.resolve(INSIDE)));
                if (draft.hasErrors()) {
                    return new Result(draft.problems(), null);
                }
                Plan plan = dryRun
                        ? publishCourse.plan(draft)
                        : publishCourse.publish(List.of(draft), by).get(0);
                return new Result(draft.problems(), plan);
            } finally {
                MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Draft read(String course, Path folder) {
        List<Draft> drafts = ContentFolder.read(folder, QuestionTypes.RULES);
        if (drafts.size() != 1 || !drafts.get(0).course().slug().equals(course)) {
            throw Refusal.invalid("publishing.otherCourse", course);
        }
        return drafts.get(0);
    }
}
