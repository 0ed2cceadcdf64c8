package onbai.teaching.columns;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import onbai.learning.grade.WorkElsewhere;
import onbai.learning.record.Overrides;
import onbai.learning.record.RecordOfWork;
import onbai.platform.database.Sql;
import onbai.platform.web.Paging;
import onbai.platform.web.Refusal;
import onbai.teaching.classes.Classroom;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** One column's scores, for the students in view. */
@Singleton
record Scores(Sql sql, RecordOfWork record, Overrides overrides) {

    private static final String IN_VIEW = "from student where" + Classroom.RUNNING;
    private static final String SCORES = """
            select account.id as student, account.name, account.email, coalesce(place.student_number, '') as number, override_score as share
            from (select account_id %s) student join account on account.id = student.account_id
            left join roster_place place on (claimed_by, place.course_id) = (student.account_id, :course)
            left join work_result result on (result.account_id, result.course_id, kind, coalesce(lesson_id, item_id))
                = (student.account_id, :course, 'elsewhere', :column)
            """.formatted(IN_VIEW);

    /** {@code seen} is as in {@link Score#seen}, and a null {@code share} takes the score away. */
    record Entry(long student, String seen, @Nullable Double share) {}

    int count(Classroom room) {
        return room.bindRunning(sql.report("select count(*) " + IN_VIEW))
                .mapTo(Integer.class)
                .one();
    }

    /** By name. It sorts bare ids, and fetches the rest for one page only. */
    List<Score> page(Classroom room, WorkElsewhere.Column column, Paging paging) {
        return of(room, column, """
                where account.id = any (array(select id from account where id in (select account_id %s)
                                              order by folded_name, id offset :offset limit :size))
                order by account.folded_name, account.id""".formatted(IN_VIEW))
                .bindMap(Map.of("offset", paging.offset(), "size", paging.size()))
                .mapTo(Score.class)
                .list();
    }

    void forEach(Classroom room, WorkElsewhere.Column column, Consumer<Score> sink) {
        sql.stream(of(room, column, "order by account.folded_name, account.id"), Score.class, sink);
    }

    /** All of them or none. It refuses if someone else has changed one of these scores meanwhile. */
    void enter(Classroom room, WorkElsewhere.Column column, List<Entry> entries) {
        List<Long> students = Lists.transform(entries, Entry::student);
        record.writeAll(students, (recording, present) -> {
            Map<Long, Score> standing = of(room, column, "where account.id = any (:students)")
                    .bindArray("students", Long.class, students)
                    .mapTo(Score.class)
                    .collect(toMap(Score::student, score -> score));
            for (Entry entry : entries) {
                Score score = standing.get(entry.student());
                if (score == null) {
                    throw new Refusal(409, "columns.studentGone");
                } else if (Objects.equals(score.share(), entry.share())) {
                    continue;
                } else if (!score.seen().equals(entry.seen())) {
                    throw new Refusal(409, "columns.changedMeanwhile", score.name());
                }
                overrides.enter(recording, room.viewer(), entry.student(), room.course(), column.work(), entry.share());
            }
        });
    }

    private Query of(Classroom room, WorkElsewhere.Column column, String rest) {
        return room.bindRunning(sql.report(SCORES + rest)).bind("column", column.id());
    }
}
