package onbai.learning.discussion;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.platform.database.Sql;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;

/** Fills threads with the posts and the names that their reader may see. */
@Singleton
public record ShowThreads(Sql sql, Evidence evidence) {
    private static final int REPLIES_IN_A_LIST = 10;

    private static final String POST = """
            post.*, (select name from account where id = post.account_id) as name, (select count(*) from post_vote where post_id = post.id) as votes,
            exists (select from post_vote where (post_id, account_id) = (post.id, :reader)) as voted,
            exists (select from muted_person join thread using (course_id) where (thread.id, muted_person.account_id) = (post.thread_id, post.account_id)) as author_muted
            """;
    private static final String READABLE = " (not hidden or account_id = :reader or thread_id = any (:moderated)) ";

    private record Row(@Nested Post post, int total) {}

    /** Each with its first replies, the endorsed ones before the rest. */
    public List<ThreadView> listed(Participant reader, List<DiscussionThread> threads) {
        return of(reader, threads, REPLIES_IN_A_LIST);
    }

    ThreadView whole(Threads.Seen seen) {
        return of(seen.reader(), List.of(seen.thread()), Integer.MAX_VALUE - 1).get(0);
    }

    /** Whether or not the reader may see it. */
    Optional<Post> find(long id) {
        return sql.query("select " + POST + "from post where id = :id")
                .bindMap(Map.of("id", id, "reader", 0L))
                .mapTo(Post.class)
                .findOne();
    }

    private List<ThreadView> of(Participant reader, List<DiscussionThread> threads, int mostReplies) {
        List<Long> moderated = threads.stream()
                .filter(reader::moderates)
                .map(DiscussionThread::id)
                .toList();
        List<Row> rows = sql.query("select " + POST + """
                 from (select *, count(*) over thread as total, row_number() over (thread order by id <> thread_id, not endorsed, id) as place
                              from post where thread_id = any (:threads) and %s window thread as (partition by thread_id)) post
                where place <= :most order by place""".formatted(READABLE))
                .bindArray("threads", Long.class, Lists.transform(threads, DiscussionThread::id))
                .bindArray("moderated", Long.class, moderated)
                .bindMap(Map.of("reader", reader.id(), "most", mostReplies + 1))
                .mapTo(Row.class)
                .list();
        ImmutableListMultimap<Long, Row> byThread =
                Multimaps.index(rows, row -> row.post().threadId());
        Map<Long, Evidence.Shown> shown = evidence.of(reader.course(), moderated);
        return threads.stream()
                .filter(thread -> byThread.containsKey(thread.id()))
                .map(thread -> view(reader, thread, byThread.get(thread.id()), shown.get(thread.id())))
                .toList();
    }

    private static ThreadView view(
            Participant reader, DiscussionThread thread, List<Row> rows, Evidence.@Nullable Shown evidence) {
        List<ThreadView.PostView> posts = rows.stream()
                .map(Row::post)
                .map(post -> new ThreadView.PostView(
                        post, isNamed(reader, thread, post) ? post.name() : null, post.accountId() == reader.id()))
                .toList();
        boolean hasFirst = posts.get(0).post().isFirst();
        return new ThreadView(
                reader,
                thread,
                thread.topic(reader.course()).orElse(null),
                hasFirst ? posts.get(0) : null,
                posts.subList(hasFirst ? 1 : 0, posts.size()),
                rows.get(0).total() - rows.size(),
                evidence);
    }

    /** A student's name stays in the circle where the thread began, and no visitor gets any. */
    private static boolean isNamed(Participant reader, DiscussionThread thread, Post post) {
        return reader.isSignedIn()
                && (post.byStaff()
                        || post.accountId() == reader.id()
                        || reader.moderates(thread)
                        || (!post.anonymous() && !thread.confidential() && reader.isBeside(thread)));
    }
}
