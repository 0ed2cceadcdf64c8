package onbai.learning.discussion;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import java.util.List;
import onbai.catalog.LiveItem;
import onbai.core.grading.PlainTex;
import onbai.core.markdown.user.UserMarkdown;
import onbai.core.passage.Quotation;
import onbai.learning.exercise.Task;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/**
 * A thread as one reader may see it.
 *
 * @param topic null once its item or lesson has left the course
 * @param first null if its author has deleted it
 * @param unlisted replies beyond those in {@code replies}
 * @param evidence only for its moderators
 */
public record ThreadView(
        Participant reader,
        DiscussionThread thread,
        @Nullable Topic topic,
        @Nullable PostView first,
        List<PostView> replies,
        int unlisted,
        Evidence.@Nullable Shown evidence) {

    private static final int LONGEST_EXCERPT = 140;
    private static final int WORDS_IN_A_LINK = 8;

    /** {@code name} is null where it is hidden from this reader. */
    public record PostView(Post post, @Nullable String name, boolean own) {
        public String url() {
            return "/posts/" + post.id();
        }

        public String excerpt() {
            return Ascii.truncate(PlainTex.inTyped(post.text()), LONGEST_EXCERPT, "…");
        }

        public String html() {
            return UserMarkdown.html(post.text());
        }
    }

    public boolean isModerated() {
        return reader.moderates(thread);
    }

    /** Who sees it now. One on graded work is private whatever it was before. */
    public DiscussionThread.Audience audience() {
        return topic == null || (topic.isGraded() && !thread.cleared())
                ? DiscussionThread.Audience.STAFF
                : thread.audience();
    }

    /** Whether a reply of the reader's would show their name to other students. */
    public boolean namesReplies() {
        return !reader.staff()
                && !thread.confidential()
                && reader.isBeside(thread)
                && !(first != null && first.own() && first.post().anonymous());
    }

    /** The start of its item's question. Students are not told a checkpoint's, which they may not have been asked. */
    public String questionHtml() {
        LiveItem item = topic == null ? null : topic.item();
        if (item == null || (item.lesson().isCheckpoint() && !reader.staff())) {
            return "";
        }
        Quotation question = item.kind().isRun()
                ? new Quotation(Task.title(item.content()))
                : Quotation.ofHtml(Evidence.withGaps(
                        item.content(),
                        item.showingFrom(0).fillWithDots(item.content().prompt().html())));
        return question.shortened(LONGEST_EXCERPT).html();
    }

    /** Where staff look into its item. */
    public String questionUrl() {
        LiveItem item = requireNonNull(requireNonNull(topic).item());
        String teaching = "/teach/" + reader.course().segment();
        return switch (item.kind()) {
            case QUESTION -> teaching + "/questions/" + LocalPath.segment(item.publicId());
            case CODE -> teaching + Task.of(item).staffPage();
            case WRITTEN -> teaching + "/marking/" + item.id();
            case CARD, LAB -> topic.placeUrl();
        };
    }

    public String passageHtml() {
        return new Quotation(thread.passage()).html();
    }

    /** A browser that knows text fragments marks the passage, and any other goes to its heading. */
    public String passageUrl() {
        String start = Splitter.on(' ')
                .splitToStream(new Quotation(thread.passage()).openingWords())
                .limit(WORDS_IN_A_LINK)
                .collect(joining(" "));
        return requireNonNull(topic).lesson().url() + "#" + LocalPath.segment(thread.section())
                + (thread.passageLost() || start.isEmpty()
                        ? ""
                        : ":~:text="
                                + LocalPath.parameter(start).replace("+", "%20").replace("-", "%2D"));
    }
}
