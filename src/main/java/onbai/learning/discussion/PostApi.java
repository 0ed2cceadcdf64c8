package onbai.learning.discussion;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.common.base.Strings;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.people.account.Caller;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Threads as JSON. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class PostApi {
    private static final String LESSON = "api/v1/courses/{course}/lessons/{lesson}/posts";
    private static final String POST_PATH = "api/v1/posts/{id}";

    public record Sent(
            @Nullable String text,
            @Nullable Long replyTo,
            @Nullable String item,
            @Nullable String quote,
            boolean anonymous,
            boolean staffOnly,
            boolean problem,
            @Nullable String variant,
            @Nullable List<String> answer) {
        String words() {
            return requireNonNullElse(text, "");
        }
    }

    /** A deleted question has no text and no author, and keeps its replies. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Reply(
            long id,
            String html,
            @Nullable String author,
            boolean staff,
            boolean endorsed,
            int votes,
            Instant postedAt,
            @Nullable String passage,
            List<Reply> replies,
            int moreReplies) {}

    /** {@code next} is what to send as {@code before} for older ones. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Page(List<Reply> posts, @Nullable Long next) {}

    private final Catalog catalog;
    private final Caller caller;
    private final Threads threads;
    private final ShowThreads showThreads;
    private final FindPost findPost;
    private final WritePosts writePosts;

    PostApi(
            Catalog catalog,
            Caller caller,
            Threads threads,
            ShowThreads showThreads,
            FindPost findPost,
            WritePosts writePosts) {
        this.catalog = catalog;
        this.caller = caller;
        this.threads = threads;
        this.showThreads = showThreads;
        this.findPost = findPost;
        this.writePosts = writePosts;
    }

    @GET
    @Path(LESSON)
    public Page list(String course, String lesson, @RestQuery @Nullable String item, @RestQuery @Nullable Long before) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        Participant reader = threads.enter(caller.learner(), live);
        List<DiscussionThread> found = threads.on(
                reader, Topic.in(live, item), requireNonNullElse(before, Long.MAX_VALUE), DiscussionResource.PAGE_SIZE);
        return new Page(
                showThreads.listed(reader, found).stream().map(PostApi::reply).toList(),
                found.size() < DiscussionResource.PAGE_SIZE
                        ? null
                        : found.get(found.size() - 1).id());
    }

    /** A reply to a reply joins the same thread. */
    @POST
    @Path(LESSON)
    @Consumes(MediaType.APPLICATION_JSON)
    public Response add(String course, String lesson, @Nullable Sent body) {
        LiveLesson live = catalog.course(course).lesson(lesson);
        Participant reader = threads.enter(Optional.of(caller.signedIn()), live);
        Sent sent = required(body);
        Long replyTo = sent.replyTo();
        long id = replyTo == null
                ? writePosts.ask(
                        reader,
                        Topic.in(live, sent.item()),
                        new WritePosts.NewThread(
                                sent.words(),
                                requireNonNullElse(sent.quote(), ""),
                                sent.anonymous(),
                                sent.staffOnly(),
                                sent.problem(),
                                sent.variant(),
                                requireNonNullElse(sent.answer(), List.of())))
                : writePosts.reply(threadOf(replyTo), sent.words(), sent.anonymous());
        return Response.status(201).entity(Map.of("id", id)).build();
    }

    @GET
    @Path(POST_PATH)
    public Reply thread(long id) {
        caller.signedIn();
        return reply(showThreads.whole(threadOf(id)));
    }

    @PUT
    @Path(POST_PATH)
    @Consumes(MediaType.APPLICATION_JSON)
    public void edit(long id, @Nullable Sent body) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        writePosts.edit(found.reader(), found.post(), required(body).words());
    }

    @DELETE
    @Path(POST_PATH)
    public void delete(long id) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        writePosts.delete(found.reader(), found.post());
    }

    @PUT
    @Path(POST_PATH + "/vote")
    public void vote(long id) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        writePosts.vote(found.reader(), found.post(), true);
    }

    @DELETE
    @Path(POST_PATH + "/vote")
    public void takeVoteBack(long id) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        writePosts.vote(found.reader(), found.post(), false);
    }

    private Threads.Seen threadOf(long post) {
        return threads.find(caller.viewer(), post)
                .orElseGet(() -> findPost.get(caller.signedIn(), post).seen());
    }

    private static Sent required(@Nullable Sent body) {
        if (body == null) {
            throw Refusal.invalid("web.noBody");
        }
        return body;
    }

    private static Reply reply(ThreadView view) {
        DiscussionThread thread = view.thread();
        String passage = Strings.emptyToNull(thread.passage());
        List<Reply> replies = view.replies().stream()
                .map(one -> reply(one, null, List.of(), 0))
                .toList();
        ThreadView.PostView first = view.first();
        return first == null
                ? new Reply(thread.id(), "", null, false, false, 0, thread.askedAt(), passage, replies, view.unlisted())
                : reply(first, passage, replies, view.unlisted());
    }

    private static Reply reply(ThreadView.PostView shown, @Nullable String passage, List<Reply> replies, int more) {
        Post post = shown.post();
        return new Reply(
                post.id(),
                shown.html(),
                shown.name(),
                post.byStaff(),
                post.endorsed(),
                post.votes(),
                post.postedAt(),
                passage,
                replies,
                more);
    }
}
