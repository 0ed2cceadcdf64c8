package onbai.learning.discussion;

import com.google.common.base.Ascii;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveItem;
import onbai.core.passage.Paragraphs;
import onbai.learning.regrade.StoredAnswer;
import onbai.platform.database.Sql;
import onbai.platform.ratelimit.HeavyWork;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** What any signed-in reader does: ask, reply, edit, delete and vote. */
@Singleton
public record WritePosts(
        Sql sql,
        Evidence evidence,
        Moderate moderate,
        ThreadNews threadNews,
        InboxNews inboxNews,
        RateLimiter limiter,
        HeavyWork heavyWork,
        Clock clock) {
    static final int LONGEST = 5_000;

    private static final int MOST_REPLIES = 200;
    private static final Limit POSTS = new Limit("posts", 10, Duration.ofMinutes(1), "discussion.tooFast");
    private static final Limit POSTS_A_DAY =
            new Limit("posts-a-day", 200, Duration.ofDays(1), "discussion.enoughForADay");
    private static final Limit CHANGES = new Limit("post-changes", 120, Duration.ofMinutes(1));

    /**
     * What its asker sent.
     *
     * @param quote text that they selected in the lesson, or empty
     * @param variant and {@code answer} are as their page has them, for a thread on a question
     */
    public record NewThread(
            String text,
            String quote,
            boolean anonymous,
            boolean staffOnly,
            boolean problem,
            @Nullable String variant,
            List<String> answer) {
        /** About a whole lesson, signed, and for the class. */
        public static NewThread plain(String text) {
            return new NewThread(text, "", false, false, false, null, List.of());
        }
    }

    /** The reader has entered the topic's lesson. Returns the thread's id. */
    public long ask(Participant reader, Topic topic, NewThread sent) {
        String text = admit(reader, sent.text());
        LiveItem item = topic.item();
        Optional<StoredAnswer> given =
                item == null ? Optional.empty() : evidence.gather(reader, item, sent.variant(), sent.answer());
        Paragraphs.Passage passage = passage(topic, sent.quote());
        boolean confidential = sent.staffOnly() || sent.problem() || topic.isGraded();
        DiscussionThread.Audience audience = confidential
                ? DiscussionThread.Audience.STAFF
                : reader.staff() ? DiscussionThread.Audience.ALL : DiscussionThread.Audience.COHORT;
        return sql.inTransaction(() -> {
            long id = sql.query("""
                    insert into thread (id, course_id, lesson_id, item_id, passage, section, revision, asker_id, asked_at, in_class, cohort_id,
                                        audience, confidential, problem, answered)
                    values (nextval('post_id_seq'), :course, :lesson, :item, :text, :section, :revision, :asker, :now, :inClass, :cohort,
                            :audience, :confidential, :problem, :answered) returning id""")
                    .bindMap(Map.of(
                            "course",
                            reader.course().id(),
                            "lesson",
                            topic.lesson().id(),
                            "revision",
                            reader.course().revision()))
                    .bindMap(Map.of(
                            "asker",
                            reader.id(),
                            "now",
                            clock.instant(),
                            "inClass",
                            reader.inClass(),
                            "audience",
                            audience.label()))
                    .bindMap(Map.of(
                            "confidential",
                            confidential,
                            "problem",
                            sent.problem(),
                            "answered",
                            reader.staff() && !sent.problem()))
                    .bindMethods(passage)
                    .bind("item", item == null ? null : item.id())
                    .bind("cohort", reader.cohortId())
                    .mapTo(Long.class)
                    .one();
            add(reader, id, id, text, sent.anonymous());
            given.ifPresent(kept -> evidence.keep(id, kept));
            inboxNews.asked(reader, reader.cohortId());
            return id;
        });
    }

    /** Staff's reply answers a thread, and its asker's opens it again. */
    long reply(Threads.Seen seen, String typed, boolean anonymous) {
        Participant reader = seen.reader();
        DiscussionThread thread = seen.thread();
        String text = admit(reader, typed);
        boolean reopens = !reader.staff() && thread.isAskedBy(reader);
        return sql.inTransaction(() -> {
            sql.update("update thread set answered = :staff or answered and not :reopens where id = :id")
                    .bindMap(Map.of("id", thread.id(), "staff", reader.staff(), "reopens", reopens))
                    .execute();
            if (sql.query("select count(*) from post where thread_id = :id")
                            .bindMethods(thread)
                            .mapTo(Integer.class)
                            .one()
                    > MOST_REPLIES) {
                throw new Refusal(409, "discussion.tooManyReplies", MOST_REPLIES);
            }
            // Their name on a reply would give their question's away, and one from another circle is not for this one.
            long id = add(
                    reader,
                    thread.id(),
                    null,
                    text,
                    anonymous || hasHiddenName(reader, thread) || !reader.isBeside(thread));
            threadNews.replied(reader, thread);
            if (reopens) {
                inboxNews.asked(reader, thread.cohortId());
            }
            return id;
        });
    }

    /** What staff endorsed was the earlier text. */
    void edit(Participant reader, Post post, String typed) {
        String text = checked(typed);
        limiter.require(CHANGES, Long.toString(reader.writer().id()));
        sql.useTransaction(() -> {
            sql.update(
                            "update post set (text, edited, endorsed) = (:text, true, endorsed and by_staff) where id = :id and text <> :text")
                    .bindMap(Map.of("id", own(reader, post).id(), "text", text))
                    .execute();
            moderate.answerGone(post);
        });
    }

    /** Its replies stay. */
    void delete(Participant reader, Post post) {
        sql.useTransaction(() -> {
            sql.update("delete from post where id = :id")
                    .bindMethods(own(reader, post))
                    .execute();
            moderate.answerGone(post);
        });
    }

    void vote(Participant reader, Post post, boolean up) {
        limiter.require(CHANGES, Long.toString(reader.writer().id()));
        sql.update(
                        up
                                ? "insert into post_vote select id, :reader from post where id = :post on conflict do nothing"
                                : "delete from post_vote where (post_id, account_id) = (:post, :reader)")
                .bindMap(Map.of("post", post.id(), "reader", reader.id()))
                .execute();
    }

    private boolean hasHiddenName(Participant reader, DiscussionThread thread) {
        return sql.query("select exists (select from post where (id, account_id) = (:thread, :reader) and anonymous)")
                .bindMap(Map.of("thread", thread.id(), "reader", reader.id()))
                .mapTo(Boolean.class)
                .one();
    }

    private long add(Participant reader, long thread, @Nullable Long id, String text, boolean anonymous) {
        return sql.query("""
                insert into post (id, thread_id, account_id, text, posted_at, by_staff, anonymous)
                values (coalesce(:id, nextval('post_id_seq')), :thread, :author, :text, :now, :staff, :anonymous) returning id""")
                .bindMap(Map.of("thread", thread, "author", reader.id(), "text", text, "now", clock.instant()))
                .bindMap(Map.of("staff", reader.staff(), "anonymous", anonymous && !reader.staff()))
                .bind("id", id)
                .mapTo(Long.class)
                .one();
    }

    /** Only the lesson's own words are kept, so that a thread holds nothing of its asker's. */
    private Paragraphs.Passage passage(Topic topic, String quote) {
        var none = new Paragraphs.Passage("", "");
        if (quote.isBlank() || topic.item() != null) {
            return none;
        }
        var wanted = new Paragraphs.Passage(Ascii.truncate(quote, LONGEST, ""), "");
        return heavyWork.run(
                topic.lesson().workingBytes(),
                () -> Paragraphs.of(topic.lesson().body().html()).find(wanted).orElse(none));
    }

    private String admit(Participant reader, String typed) {
        String author = Long.toString(reader.writer().id());
        String text = checked(typed);
        limiter.require(reader.staff() ? CHANGES : POSTS, author);
        if (!reader.staff()) {
            limiter.require(POSTS_A_DAY, author);
        }
        return text;
    }

    private static String checked(String typed) {
        String text = typed.replace("\r\n", "\n").stripTrailing();
        if (text.isBlank() || text.length() > LONGEST) {
            throw Refusal.invalid("discussion.badLength", LONGEST);
        }
        return text;
    }

    private static Post own(Participant reader, Post post) {
        if (post.accountId() != reader.id()) {
            throw new Refusal(403, "discussion.notYours");
        }
        return post;
    }
}
