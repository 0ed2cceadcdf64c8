package onbai.teaching.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveItem;
import onbai.learning.regrade.GivenAnswers;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/**
 * Goes through a class's answers to one question. Of the students whose answer sheets say that they answered alike, it
 * looks up only one.
 */
@Singleton
record AlikeStudents(Sql sql, GivenAnswers answers) {
    /** One whose sheet is behind stands alone, as does everyone who was drawn numbers of their own. */
    private static final String ALIKE = """
            select min(account_id) as first, in_view, array_agg(account_id) as students
            from (select learner.account_id, sheet.changes is null as is_behind, answers_hash[array_position(questions, :item::integer)] as hash,
                         coalesce(ended is null and (:cohort::bigint is null or cohort_id = :cohort), false) as in_view
                  from learner left join answer_sheet sheet
                    on (sheet.course_id, sheet.account_id) = (learner.course_id, learner.account_id) and sheet.changes >= learner.changes
                  where learner.course_id = (select :course) and (cohort_id is null or cohort_id = :cohort
                        or cohort_id not in (select id from cohort where archived_at is not null))) learner
            where is_behind or hash is not null
            group by in_view, hash, case when is_behind or :drawsNumbers then account_id end""";

    interface Sink {
        /**
         * Takes one answer, at one score.
         *
         * @param group has only the students who were looked up
         * @param students all who gave its answer, once for each time that they did
         * @param inView they are in the class, and in the cohort that was asked about
         */
        void add(GivenAnswers.Group group, List<Long> students, boolean inView);
    }

    private record Alike(long first, boolean inView, List<Long> students) {}

    /** Of everyone whom a regrade covers, and of the cohort if that is archived. */
    void stream(LiveItem item, @Nullable Long cohort, Sink sink) {
        sql.useTransaction(() -> {
            // A student must still answer as the others do when they are looked up.
            sql.update("set transaction isolation level repeatable read").execute();
            GivenAnswers.Versions versions = answers.versions(item);
            Map<Long, Alike> byFirst = sql.report(ALIKE)
                    .bindMap(Map.of("course", item.course().id(), "item", item.id()))
                    .bind("drawsNumbers", versions.drawsNumbers())
                    .bind("cohort", cohort)
                    .mapTo(Alike.class)
                    .collect(toMap(Alike::first, alike -> alike));
            answers.of(versions, byFirst.keySet().stream().sorted().toList(), null, group -> {
                for (boolean inView : List.of(true, false)) {
                    List<Long> students = group.accounts().stream()
                            .map(first -> requireNonNull(byFirst.get(first)))
                            .filter(alike -> alike.inView() == inView)
                            .flatMap(alike -> alike.students().stream())
                            .toList();
                    if (!students.isEmpty()) {
                        sink.add(group, students, inView);
                    }
                }
            });
        });
    }
}
