package onbai.learning.discussion;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;

/** What is done to a thread or a post. Each leads to the thread. */
@Path("/")
public class PostResource {
    private final Caller caller;
    private final Threads threads;
    private final FindPost findPost;
    private final WritePosts writePosts;
    private final Moderate moderate;

    PostResource(Caller caller, Threads threads, FindPost findPost, WritePosts writePosts, Moderate moderate) {
        this.caller = caller;
        this.threads = threads;
        this.findPost = findPost;
        this.writePosts = writePosts;
        this.moderate = moderate;
    }

    @POST
    @Path("threads/{id}/replies")
    public Response reply(long id, @RestForm @DefaultValue("") String text, @RestForm boolean anonymous) {
        writePosts.reply(thread(id), text, anonymous);
        return DiscussionResource.changed(id);
    }

    @POST
    @Path("threads/{id}/share")
    public Response share(long id, @RestForm @DefaultValue("") String audience) {
        Threads.Seen seen = thread(id);
        moderate.share(
                seen,
                Stream.of(DiscussionThread.Audience.values())
                        .filter(one -> one.label().equals(audience))
                        .findFirst()
                        .orElseThrow(() -> Refusal.invalid("web.malformed")));
        return DiscussionResource.changed(id);
    }

    @POST
    @Path("threads/{id}/settle")
    public Response settle(long id, @RestForm boolean on) {
        moderate.settle(thread(id), on);
        return DiscussionResource.changed(id);
    }

    @POST
    @Path("posts/{id}")
    public Response edit(long id, @RestForm @DefaultValue("") String text) {
        return change(id, (seen, post) -> writePosts.edit(seen.reader(), post, text));
    }

    /** If that was its thread's last post, it leads to the lesson's others. */
    @POST
    @Path("posts/{id}/delete")
    public Response delete(long id) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        Participant reader = found.reader();
        DiscussionThread thread = found.seen().thread();
        writePosts.delete(reader, found.post());
        return threads.find(caller.viewer(), thread.id()).isPresent()
                ? DiscussionResource.changed(thread.id())
                : LocalPath.redirect(thread.topic(reader.course())
                        .map(Topic::url)
                        .orElse(reader.course().url()));
    }

    @POST
    @Path("posts/{id}/vote")
    public Response vote(long id, @RestForm boolean on) {
        return change(id, (seen, post) -> writePosts.vote(seen.reader(), post, on));
    }

    @POST
    @Path("posts/{id}/endorse")
    public Response endorse(long id, @RestForm boolean on) {
        return change(id, (seen, post) -> moderate.endorse(seen, post, on));
    }

    @POST
    @Path("posts/{id}/hide")
    public Response hide(long id, @RestForm boolean on) {
        return change(id, (seen, post) -> moderate.hide(seen, post, on));
    }

    @POST
    @Path("posts/{id}/mute")
    public Response mute(long id) {
        return change(id, moderate::mute);
    }

    private Threads.Seen thread(long id) {
        return threads.get(Optional.of(caller.signedIn()), id);
    }

    private Response change(long id, BiConsumer<Threads.Seen, Post> change) {
        FindPost.Found found = findPost.get(caller.signedIn(), id);
        change.accept(found.seen(), found.post());
        return DiscussionResource.changed(found.post().threadId());
    }
}
