package onbai.learning.discussion;

import java.util.List;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.standing.Answer;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** A lesson, or one item of it. */
public record Topic(LiveLesson lesson, @Nullable LiveItem item) {
    /** The item must stand in the lesson. With none, it is the whole lesson. */
    static Topic in(LiveLesson lesson, @Nullable String item) {
        return new Topic(
                lesson,
                item == null
                        ? null
                        : lesson.course()
                                .findItem(item)
                                .filter(found -> found.lesson().id() == lesson.id())
                                .orElseThrow(Refusal::notFound));
    }

    /** Its threads are for staff until they share them. */
    public boolean isGraded() {
        return lesson.isCheckpoint() || (item != null && item.kind().isGraded());
    }

    /** Whether staff are shown the asker's answer. A program or a piece of writing has a page of its own. */
    public boolean sendsAnswer() {
        return item != null && item.kind() == Answer.Kind.QUESTION;
    }

    public String url() {
        return "/discussion/" + lesson.course().segment() + "/" + LocalPath.segment(lesson.slug())
                + (item == null ? "" : "?item=" + LocalPath.parameter(item.publicId()));
    }

    public String placeUrl() {
        return lesson.url() + (item == null || lesson.isCheckpoint() ? "" : "#Item-" + item.id());
    }

    public Topic wholeLesson() {
        return new Topic(lesson, null);
    }

    List<LiveItem> items() {
        return item == null ? lesson.items() : List.of(item);
    }
}
