package onbai.learning.discussion;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.learning.record.Markers;
import onbai.people.account.AuditLog;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;

/** What staff do with the threads that they look after. */
@Singleton
public record Moderate(Sql sql, Markers markers, AuditLog audit) {
    private static final String SET_ANSWERED = "update thread set answered = :value";

    public record Muted(long id, String name) {}

    /** An endorsed reply answers its thread. */
    void endorse(Threads.Seen seen, Post post, boolean endorsed) {
        require(seen);
        sql.useTransaction(() -> {
            set("update post set endorsed = :value", post.id(), endorsed && !post.isFirst());
            if (endorsed) {
                set(SET_ANSWERED, post.threadId(), true);
            } else {
                answerGone(post);
            }
        });
    }

    /** If the reply, as it was, answered a student's question, and no other does, the question waits again. */
    void answerGone(Post reply) {
        if (reply.byStaff() || reply.endorsed()) {
            sql.update("""
                update thread set answered = false where id = :threadId and not hidden
                and not exists (select from post where thread_id = :threadId and (by_staff or endorsed) and not hidden)""").bindMethods(reply).execute();
        }
    }

    /** Hiding a question hides its thread, which then needs no answer. */
    void hide(Threads.Seen seen, Post post, boolean hidden) {
        require(seen);
        sql.useTransaction(() -> {
            set("update post set hidden = :value", post.id(), hidden);
            if (post.isFirst()) {
                set("update thread set (hidden, answered) = (:value, answered or :value)", post.threadId(), hidden);
            } else if (hidden) {
                answerGone(post);
            }
        });
    }

    void settle(Threads.Seen seen, boolean answered) {
        require(seen);
        set(SET_ANSWERED, seen.thread().id(), answered);
    }

    void share(Threads.Seen seen, DiscussionThread.Audience audience) {
        require(seen);
        boolean graded = seen.thread()
                .topic(seen.reader().course())
                .filter(Topic::isGraded)
                .isPresent();
        sql.update("""
                update thread set (audience, cleared, confidential) = (:audience, :graded, confidential or :audience = 'staff') where id = :id""")
                .bindMap(Map.of(
                        "audience",
                        audience.label(),
                        "graded",
                        graded,
                        "id",
                        seen.thread().id()))
                .execute();
    }

    /** Its author can still read. An assistant mutes only their own students. */
    void mute(Threads.Seen seen, Post post) {
        require(seen);
        if (post.byStaff() || !looksAfter(seen.reader(), post.accountId())) {
            throw new Refusal(403, "discussion.cannotMute");
        }
        change(
                "insert into muted_person values (:course, :account) on conflict do nothing",
                seen.reader(),
                post.accountId(),
                AuditLog.Action.MUTED);
    }

    public void unmute(Participant staff, long account) {
        if (looksAfter(staff, account)) {
            change(
                    "delete from muted_person where (course_id, account_id) = (:course, :account)",
                    staff,
                    account,
                    AuditLog.Action.UNMUTED);
        }
    }

    public List<Muted> muted(Participant staff) {
        return sql.query(
                        "select id, name from muted_person join account on id = account_id where course_id = :course order by name")
                .bind("course", staff.course().id())
                .mapTo(Muted.class)
                .filter(person -> looksAfter(staff, person.id()))
                .list();
    }

    private boolean looksAfter(Participant staff, long account) {
        return staff.instructor() || markers.assists(staff.id(), account, staff.course());
    }

    private void change(String statement, Participant staff, long account, AuditLog.Action action) {
        long course = staff.course().id();
        sql.useTransaction(() -> {
            if (sql.update(statement)
                            .bindMap(Map.of("course", course, "account", account))
                            .execute()
                    > 0) {
                audit.add(staff.viewer(), action, account, course, "");
            }
        });
    }

    private void set(String update, long id, boolean value) {
        sql.update(update + " where id = :id")
                .bindMap(Map.of("id", id, "value", value))
                .execute();
    }

    private static void require(Threads.Seen seen) {
        if (!seen.reader().moderates(seen.thread())) {
            throw new Refusal(403, "catalog.instructorsOnly");
        }
    }
}
