package onbai.teaching.marking;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.learning.written.GivenMark;
import onbai.learning.written.WrittenAnswer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Finds written answers among those of the students whom a marker may mark. */
@Singleton
record ClassAnswers(Sql sql) {
    /** Takes {@link Classroom#bindRunning}. */
    static final String IN_VIEW = " written_answer written join student using (course_id, account_id) where"
            + Classroom.RUNNING + "and state <> 'replaced' ";

    static final String TO_MARK = " and (state = 'waiting' or queried) ";

    private static final int MOST_VARIANTS = 5;
    private static final int MOST_COMMENTS = 8;

    /** Answers by state. One that is queried is also marked. */
    public record Counts(long itemId, int waiting, int queried, int held, int released) {
        static Counts none(long item) {
            return new Counts(item, 0, 0, 0, 0);
        }

        public int left() {
            return waiting + queried;
        }

        public int marked() {
            return held + released;
        }
    }

    record Owner(String name, long cohortId) {}

    Map<Long, Counts> counts(Classroom room) {
        return room.bindRunning(sql.report(counting("")))
                .mapTo(Counts.class)
                .collect(toMap(Counts::itemId, counts -> counts));
    }

    Counts counts(MarkedItem item) {
        return of(item, counting("and item_id = :item"))
                .mapTo(Counts.class)
                .findOne()
                .orElse(Counts.none(item.id()));
    }

    /** Its student, if they are in a cohort that the marker may see, archived or not. */
    Owner owner(Classroom room, WrittenAnswer answer) {
        return sql.query("""
                select name, coalesce(cohort_id, 0) as cohort_id from student join account on id = account_id
                where (course_id, account_id) = (:course, :accountId) and course_id = :courseId""")
                .bind("course", room.course().id())
                .bindMethods(answer)
                .mapTo(Owner.class)
                .findOne()
                .filter(owner ->
                        !room.assistant() || room.cohorts().stream().anyMatch(own -> own.id() == owner.cohortId()))
                .orElseThrow(Refusal::notFound);
    }

    /** By account. */
    Map<Long, String> names(List<Long> accounts) {
        return sql.query("select id, name from account where id = any (:accounts)")
                .bindArray("accounts", Long.class, accounts)
                .map(row -> Map.entry(row.getColumn("id", Long.class), row.getColumn("name", String.class)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Oldest first. */
    List<Long> toMark(Classroom room, long after, int most) {
        return room.bindRunning(
                        sql.report("select id from" + IN_VIEW + TO_MARK + "and id > :after order by id limit :most"))
                .bindMap(Map.of("after", after, "most", most))
                .mapTo(Long.class)
                .list();
    }

    /** Newest first. */
    List<Long> marked(MarkedItem item, int offset, int most) {
        return of(
                        item,
                        "select id from" + IN_VIEW
                                + "and item_id = :item and state <> 'waiting' order by id desc offset :offset limit :most")
                .bindMap(Map.of("offset", offset, "most", most))
                .mapTo(Long.class)
                .list();
    }

    List<Long> held(MarkedItem item) {
        return of(item, "select id from" + IN_VIEW + "and item_id = :item and state = 'held'")
                .mapTo(Long.class)
                .list();
    }

    /** The others that are the same after folding, and have the same mark or likewise none. A queried one stands alone. */
    List<Long> peers(MarkedItem item, WrittenAnswer answer, @Nullable GivenMark mark) {
        return of(item, "select id from" + IN_VIEW + """
                and (item_id, sameness_hash) = (:item, :samenessHash) and id <> :id and not queried
                and case when :mark::bigint is null then state = 'waiting' else
                    (select (points, out_of, line_texts, comment) from written_mark mark
                     where (mark.account_id, mark.item_id, mark.answer_number) = (written.account_id, written.item_id, written.answer_number)
                     order by id desc limit 1)
                    = (select (points, out_of, line_texts, comment) from written_mark where id = :mark) end
                order by id""")
                .bindMethods(answer)
                .bind("mark", mark == null ? null : mark.id())
                .mapTo(Long.class)
                .list();
    }

    /** An answer that is the same after folding, and has been marked. */
    Optional<Long> markedTwin(MarkedItem item, WrittenAnswer answer) {
        return of(
                        item,
                        "select id from" + IN_VIEW
                                + "and (item_id, sameness_hash) = (:item, :samenessHash) and state <> 'waiting' order by id desc limit 1")
                .bindMethods(answer)
                .mapTo(Long.class)
                .findOne();
    }

    /** The other ways in which its peers are spelt, the commonest first. */
    List<String> variants(WrittenAnswer answer, List<Long> peers) {
        return peers.isEmpty()
                ? List.of()
                : sql.report("""
                select parts[1] from written_answer written join answer using (account_id, item_id)
                where id = any (:peers) and number = answer_number and parts[1] <> :text
                group by 1 order by count(*) desc, 1 limit :most""")
                        .bindArray("peers", Long.class, peers)
                        .bindMap(Map.of("text", answer.writing().text(), "most", MOST_VARIANTS))
                        .mapTo(String.class)
                        .list();
    }

    /** The marker's own, and those that have served several students, the most used first. */
    List<String> comments(MarkedItem item) {
        return sql.report("""
                select comment from written_mark where item_id = :item and comment <> '' group by comment
                having bool_or(marked_by = :marker) or min(account_id) <> max(account_id)
                order by count(*) desc, max(id) desc limit :most""")
                .bindMap(
                        Map.of("item", item.id(), "marker", item.room().viewer().id(), "most", MOST_COMMENTS))
                .mapTo(String.class)
                .list();
    }

    private Query of(MarkedItem item, String statement) {
        return item.room().bindRunning(sql.report(statement)).bind("item", item.id());
    }

    private static String counting(String condition) {
        return """
                select item_id, count(*) filter (where state = 'waiting') as waiting, count(*) filter (where queried) as queried,
                       count(*) filter (where state = 'held') as held, count(*) filter (where state = 'released') as released
                from""" + IN_VIEW + condition + " group by item_id";
    }
}
