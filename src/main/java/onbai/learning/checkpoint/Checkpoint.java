package onbai.learning.checkpoint;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import onbai.catalog.LiveLesson;
import onbai.core.grading.CheckpointRules;
import onbai.platform.web.LocalPath;

/** A checkpoint as its pages name it. */
public record Checkpoint(LiveLesson lesson) {

    public CheckpointRules rules() {
        return CheckpointRules.of(lesson.content());
    }

    /** The student's own panel, which the lesson's shared page loads. */
    public String url() {
        return "/checkpoints/" + lesson.course().segment() + "/" + LocalPath.segment(lesson.slug());
    }

    public String attemptUrl(int number) {
        return url() + "/attempts/" + number;
    }

    /** The lessons since the checkpoint before it. */
    public List<LiveLesson> covered() {
        List<LiveLesson> covered = new ArrayList<>();
        for (LiveLesson before = lesson.previous();
                before != null && !before.isCheckpoint();
                before = before.previous()) {
            covered.add(before);
        }
        return Lists.reverse(covered);
    }
}
