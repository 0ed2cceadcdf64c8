package onbai.learning.discussion;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.passage.Paragraphs;
import onbai.core.passage.Quotation;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A lesson's threads, as a page or for the panel that a lesson opens. */
@Path("/")
public class DiscussionResource {
    static final int PAGE_SIZE = 20;

    private static final String LESSON = "discussion/{course}/{lesson}";

    /**
     * The threads on one topic, with the form for another.
     *
     * @param context what the reader's page has passed on, which the form for a new thread sends back
     * @param spoilers others' threads on its item are still closed to the reader
     * @param older the address of the next threads, or empty
     */
    public record Board(
            Participant reader,
            Topic topic,
            Context context,
            boolean spoilers,
            List<ThreadView> threads,
            String older) {}

    public record Context(String quote, String variant, String answer) {
        public String quoteHtml() {
            return new Quotation(quote).cut(Paragraphs.LONGEST_PASSAGE).html();
        }
    }

    @CheckedTemplate(basePath = "discussion")
    static class Templates {
        static native TemplateInstance board(Board board);

        static native TemplateInstance boardPage(Board board);

        static native TemplateInstance thread(ThreadView view);

        static native TemplateInstance threadPage(ThreadView view);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final Threads threads;
    private final ShowThreads showThreads;
    private final WritePosts writePosts;
    private final ThreadNews threadNews;

    DiscussionResource(
            Catalog catalog,
            Caller caller,
            Threads threads,
            ShowThreads showThreads,
            WritePosts writePosts,
            ThreadNews threadNews) {
        this.catalog = catalog;
        this.caller = caller;
        this.threads = threads;
        this.showThreads = showThreads;
        this.writePosts = writePosts;
        this.threadNews = threadNews;
    }

    @GET
    @Path(LESSON)
    public Response board(
            String course,
            String lesson,
            @RestQuery @Nullable String item,
            @RestQuery @DefaultValue("") String quote,
            @RestQuery @DefaultValue("") String variant,
            @RestQuery @DefaultValue("") String answer,
            @RestQuery @Nullable Long before) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        Participant reader = threads.enter(caller.viewer(), live);
        Topic topic = Topic.in(live, item);
        List<DiscussionThread> found =
                threads.on(reader, topic, requireNonNullElse(before, Long.MAX_VALUE), PAGE_SIZE + 1);
        List<DiscussionThread> listed = found.subList(0, Math.min(PAGE_SIZE, found.size()));
        LiveItem asked = topic.item();
        var board = new Board(
                reader,
                topic,
                new Context(quote, variant, answer),
                asked != null && !topic.isGraded() && !threads.isOpen(reader, asked),
                showThreads.listed(reader, listed),
                found.size() > PAGE_SIZE
                        ? topic.url() + (asked == null ? "?" : "&") + "before="
                                + listed.get(PAGE_SIZE - 1).id()
                        : "");
        return caller.page(caller.wantsFragment() ? Templates.board(board) : Templates.boardPage(board));
    }

    /** {@code to} is cohort, staff or problem. {@code answer} has the parts of the reader's answer, one to a line. */
    @POST
    @Path(LESSON)
    public Response ask(
            String course,
            String lesson,
            @RestQuery @Nullable String item,
            @RestForm @DefaultValue("") String text,
            @RestForm @DefaultValue("") String to,
            @RestForm boolean anonymous,
            @RestForm @DefaultValue("") String quote,
            @RestForm @DefaultValue("") String variant,
            @RestForm @DefaultValue("") String answer) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        Participant reader = threads.enter(Optional.of(caller.signedIn()), live);
        var question = new WritePosts.NewThread(
                text,
                quote,
                anonymous,
                to.equals("staff"),
                to.equals("problem"),
                Strings.emptyToNull(variant),
                Splitter.onPattern("\r?\n").splitToList(answer));
        return changed(writePosts.ask(reader, Topic.in(live, item), question));
    }

    @GET
    @Path("threads/{id}")
    public Response thread(long id) {
        Threads.Seen seen = threads.get(caller.viewer(), id);
        caller.viewer().ifPresent(reader -> threadNews.seen(reader, seen.thread()));
        ThreadView view = showThreads.whole(seen);
        return caller.page(caller.wantsFragment() ? Templates.thread(view) : Templates.threadPage(view));
    }

    /** A script fetches the thread for itself, so that what is kept of a form's reply holds nobody's text. */
    static Response changed(long thread) {
        return LocalPath.redirect("/threads/" + thread);
    }
}
