package onbai.learning.discussion;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import onbai.catalog.Catalog;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.learning.access.Gate;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Finds the threads that a reader may see. Every way to a post leads through here. */
@Singleton
public record Threads(Sql sql, Catalog catalog, Gate gate, Participants participants) {
    private static final String HAS_POSTS = " exists (select from post where thread_id = thread.id) ";
    private static final String MODERATED = " (:instructor or cohort_id = any (:assisted)) ";

    /** Within a lesson that the reader may open. {@code open} are the items whose threads would spoil nothing for them. */
    private static final String VISIBLE = HAS_POSTS + "and (" + MODERATED + """
            or exists (select from post where thread_id = thread.id and (not post.hidden or account_id = :reader)) and (asker_id = :reader
            or (audience = 'all' or audience = 'cohort' and :reader <> 0 and in_class = :inClass and cohort_id is not distinct from :cohort)
               and case when :checkpoint or item_id = any (:graded) then cleared else item_id is null or item_id = any (:open) end
               and not hidden))
            """;

    /** A thread with the reader who may see it. */
    public record Seen(Participant reader, DiscussionThread thread) {}

    /** Refuses a reader who may not open the lesson. */
    Participant enter(Optional<Viewer> viewer, LiveLesson lesson) {
        gate.pass(viewer, lesson.course()).admit(lesson);
        return participants.of(viewer, lesson.course());
    }

    /** Newest first, for a reader who has {@link #enter entered} its lesson. */
    List<DiscussionThread> on(Participant reader, Topic topic, long before, int most) {
        if (reader.quiet()) {
            return List.of();
        }
        return visible(
                        reader,
                        topic,
                        "id < :before and (item_id is null and lesson_id = :lesson or item_id = any (:items))",
                        "order by id desc limit :most")
                .bindMap(Map.of(
                        "before",
                        before,
                        "most",
                        most,
                        "lesson",
                        topic.item() == null ? topic.lesson().id() : 0))
                .bindArray("items", Long.class, Lists.transform(topic.items(), LiveItem::id))
                .mapTo(DiscussionThread.class)
                .list();
    }

    Seen get(Optional<Viewer> viewer, long id) {
        return find(viewer, id)
                .orElseThrow(() -> viewer.isEmpty() ? Refusal.signInFirst() : new Refusal(404, "discussion.gone"));
    }

    Optional<Seen> find(Optional<Viewer> viewer, long id) {
        return sql.query("select * from thread where id = :id and" + HAS_POSTS)
                .bind("id", id)
                .mapTo(DiscussionThread.class)
                .findOne()
                .flatMap(thread -> catalog.find(thread.courseId())
                        .map(course -> new Seen(participants.of(viewer, course), thread)))
                .filter(seen -> isVisible(viewer, seen.reader(), seen.thread()));
    }

    /** For staff: those that they look after. */
    public List<DiscussionThread> moderated(Participant reader, Inbox inbox, int offset, int most) {
        return inInbox(
                        "*",
                        reader,
                        inbox,
                        "order by id " + (inbox.unanswered() ? "" : "desc") + " offset :offset limit :most")
                .bindMap(Map.of("offset", offset, "most", most))
                .mapTo(DiscussionThread.class)
                .list();
    }

    public int count(Participant reader, Inbox inbox) {
        return inInbox("count(*)", reader, inbox, "").mapTo(Integer.class).one();
    }

    /** Which of a course's threads staff want: of one cohort or of all, and perhaps only reported problems. */
    public record Inbox(@Nullable Long cohort, boolean unanswered, boolean problems) {}

    /** Whether others' threads on a practice item would tell them nothing that they have not seen. */
    boolean isOpen(Participant reader, LiveItem item) {
        return open(reader, List.of(item)).contains(item.id());
    }

    private Query inInbox(String columns, Participant reader, Inbox inbox, String order) {
        String wanted = (inbox.cohort() == null ? "" : " and cohort_id = :cohort")
                + (inbox.unanswered()
                        ? " and not answered and exists (select from post where post.id = thread.id)"
                        : "")
                + (inbox.problems() ? " and problem" : "");
        return sql.report("select " + columns + " from thread where course_id = :course and" + HAS_POSTS + "and"
                        + MODERATED + wanted + " " + order)
                .bindMap(Map.of("course", reader.course().id(), "instructor", reader.instructor()))
                .bindArray("assisted", Long.class, reader.assisted())
                .bind("cohort", inbox.cohort());
    }

    /** One whose item has left the course stays with its asker, in the lesson where it was asked. */
    private boolean isVisible(Optional<Viewer> viewer, Participant reader, DiscussionThread thread) {
        if (reader.moderates(thread)) {
            return true;
        }
        return !reader.quiet()
                && thread.topic(reader.course())
                        .or(() -> reader.course()
                                .findLesson(thread.lessonId())
                                .filter(unused -> thread.isAskedBy(reader))
                                .map(lesson -> new Topic(lesson, null)))
                        .filter(topic -> gate.pass(viewer, reader.course()).allows(topic.lesson()))
                        .flatMap(topic -> visible(reader, topic, "id = :id", "")
                                .bind("id", thread.id())
                                .mapTo(DiscussionThread.class)
                                .findOne())
                        .isPresent();
    }

    private Query visible(Participant reader, Topic topic, String condition, String order) {
        List<Long> graded = topic.items().stream()
                .filter(item -> item.kind().isGraded())
                .map(LiveItem::id)
                .toList();
        return sql.report("select * from thread where " + condition + " and" + VISIBLE + order)
                .bindMap(Map.of("reader", reader.id(), "instructor", reader.instructor(), "inClass", reader.inClass()))
                .bind("cohort", reader.cohortId())
                .bind("checkpoint", topic.lesson().isCheckpoint())
                .bindArray("assisted", Long.class, reader.assisted())
                .bindArray("graded", Long.class, graded)
                .bindArray("open", Long.class, open(reader, topic.items()));
    }

    /** A card's back is no secret. A question opens with its key, and a lab with its run. */
    private Set<Long> open(Participant reader, List<LiveItem> items) {
        Set<Long> open = new HashSet<>(sql.query("""
                select item_id from item_state where account_id = :reader and item_id = any (:items) and done
                union select item_id from answer where account_id = :reader and item_id = any (:items) and (revealed or kind = 'lab')""")
                .bind("reader", reader.id())
                .bindArray("items", Long.class, Lists.transform(items, LiveItem::id))
                .mapTo(Long.class)
                .list());
        items.stream().filter(item -> item.isCard() || reader.staff()).forEach(item -> open.add(item.id()));
        return open;
    }
}
