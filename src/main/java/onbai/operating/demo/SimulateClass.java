package onbai.operating.demo;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import onbai.catalog.LiveCourse;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.enrolment.Cohorts;
import onbai.learning.enrolment.Memberships;
import onbai.learning.record.RecordOfWork;
import onbai.learning.runs.SendRun;
import onbai.learning.written.WrittenAnswers;
import onbai.people.account.SimulatedAccounts;
import onbai.platform.database.Sql;
import onbai.teaching.report.PrepareReports;
import onbai.teaching.sums.StudentBatches;

/** Adds and removes simulated students. They have no password, and addresses that can get no mail. */
@Singleton
public record SimulateClass(
        Sql sql,
        SimulatedAccounts accounts,
        RecordOfWork record,
        CheckpointAttempts attempts,
        SendRun runs,
        WrittenAnswers written,
        Cohorts cohorts,
        Memberships memberships,
        SimulatedQuestions questions,
        PrepareReports reports,
        Clock clock) {

    private static final List<String> COHORTS = List.of("Simulated cohort A", "Simulated cohort B");

    public int realStudents() {
        return sql.query("""
                select count(distinct account_id) from student
                where not exists (select from simulated_account simulated where simulated.account_id = student.account_id)""").mapTo(Integer.class).one();
    }

    /** The same numbers give the same abilities and habits. */
    public void add(LiveCourse course, int firstNumber, int students) {
        var material = new Material(course);
        List<Long> cohortIds =
                COHORTS.stream().map(name -> cohorts.named(course, name)).toList();
        List<Integer> numbers =
                IntStream.range(firstNumber, firstNumber + students).boxed().toList();
        // A batch is held as text, which takes many times the memory that counting it does.
        Lists.partition(numbers, Math.max(1, StudentBatches.size(course) / 40)).parallelStream()
                .forEach(batch -> sql.useTransaction(() -> simulate(material, cohortIds, batch)));
        sql.update("analyze account, enrolment, answer, judgement, review, item_state, work_result, checkpoint_attempt")
                .execute();
        questions.ask(course);
        reports.of(course);
        sql.update("analyze student_total, answer_sheet").execute();
    }

    /** Returns how many there were. */
    public int remove() {
        int removed = accounts.removeAll();
        cohorts.deleteIfEmpty(COHORTS);
        return removed;
    }

    private void simulate(Material material, List<Long> cohortIds, List<Integer> numbers) {
        List<Long> ids = accounts.add(Lists.transform(numbers, "Simulated %05d"::formatted));
        Instant now = clock.instant();
        record.writeAll(ids, (recording, present) -> {
            recording.learnersAreNew();
            Streams.forEachPair(
                    ids.stream(),
                    numbers.stream(),
                    (id, number) -> new SimulatedStudent(
                                    new SimulatedWork(recording, attempts, runs, written, id), material, number, now)
                            .study());
        });
        memberships.moveAll(
                material.course(),
                Streams.zip(
                                ids.stream(),
                                numbers.stream(),
                                (id, number) -> new Memberships.Move(id, cohortIds.get(number % cohortIds.size())))
                        .toList());
    }
}
