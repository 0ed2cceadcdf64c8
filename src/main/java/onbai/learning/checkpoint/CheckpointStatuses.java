package onbai.learning.checkpoint;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Table;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import onbai.catalog.LiveLesson;
import onbai.core.course.WorkRules;
import onbai.core.grading.CheckpointRules;
import onbai.core.standing.Allowance;
import onbai.core.standing.WorkResult;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import onbai.learning.schedule.Terms;
import onbai.platform.database.Sql;

/** Reads where a student stands with a checkpoint. It checks no access, and changes nothing. */
@Singleton
public record CheckpointStatuses(Sql sql, CheckpointAttempts attempts, WorkResults results, Schedules schedules) {

    private record Grant(long accountId, int attemptsBefore) {}

    public CheckpointStatus of(long student, LiveLesson checkpoint) {
        return status(
                student,
                CheckpointRules.of(checkpoint.content()),
                attempts.ofEach(List.of(student), checkpoint),
                grants(List.of(student), checkpoint).get(student),
                results.of(student, checkpoint.course(), Work.checkpoint(checkpoint.id())),
                schedules.terms(student, checkpoint, WorkRules.of(checkpoint.content())));
    }

    /** Reads these students' attempts once, and gives their statuses under any revision of the checkpoint. */
    public Function<LiveLesson, Map<Long, CheckpointStatus>> ofEach(
            Map<Long, StudentDates> students, Table<Long, Work, WorkResult> earned, LiveLesson checkpoint) {
        List<Long> accounts = List.copyOf(students.keySet());
        ListMultimap<Long, CheckpointAttempt> made =
                Multimaps.index(attempts.ofEach(accounts, checkpoint), CheckpointAttempt::accountId);
        ListMultimap<Long, Integer> grants = grants(accounts, checkpoint);
        return revised -> {
            CheckpointRules rules = CheckpointRules.of(revised.content());
            return Maps.transformEntries(
                    schedules.terms(students, revised, WorkRules.of(revised.content())),
                    (student, terms) -> status(
                            requireNonNull(student),
                            rules,
                            made.get(student),
                            grants.get(student),
                            earned.row(student).getOrDefault(Work.checkpoint(revised.id()), WorkResult.NONE),
                            requireNonNull(terms)));
        };
    }

    private static CheckpointStatus status(
            long student,
            CheckpointRules rules,
            List<CheckpointAttempt> made,
            List<Integer> grants,
            WorkResult result,
            Terms terms) {
        var allowance = new Allowance(
                rules.attempts(), made.size(), grants, made.stream().anyMatch(CheckpointAttempt::keysShown));
        return new CheckpointStatus(student, made, allowance, result, terms);
    }

    private ListMultimap<Long, Integer> grants(List<Long> students, LiveLesson checkpoint) {
        return sql.query("""
                select account_id, attempts_before from checkpoint_grant
                where account_id = any (:students) and lesson_id = :lesson and withdrawn_at is null order by id""")
                .bindArray("students", Long.class, students)
                .bind("lesson", checkpoint.id())
                .mapTo(Grant.class)
                .collect(ImmutableListMultimap.toImmutableListMultimap(Grant::accountId, Grant::attemptsBefore));
    }
}
