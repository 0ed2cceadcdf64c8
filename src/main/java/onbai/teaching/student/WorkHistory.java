package onbai.teaching.student;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.catalog.LiveCourse;
import onbai.core.standing.Percent;
import onbai.core.standing.ScoreOverride;
import onbai.learning.checkpoint.CheckpointAttempt;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.checkpoint.GrantAttempt;
import onbai.learning.judge.Program;
import onbai.learning.record.Overrides;
import onbai.learning.record.ShownSolutions;
import onbai.learning.record.Work;
import onbai.platform.database.Sql;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** All that has happened to one student's graded work. Trial runs are their own affair. */
@Singleton
public record WorkHistory(
        Overrides overrides, CheckpointAttempts attempts, GrantAttempt grants, ShownSolutions solutions, Sql sql) {

    /** {@code page} is where its details are, below the student's own page, or empty.  */
    public record Event(Work work, Instant at, String text, String page) {}

    private record JudgedProgram(long id, long itemId, Instant sentAt, boolean rerun, int passed, int total) {}

    /** A written answer's handing in or, with {@code points}, one of its marks. */
    private record WrittenStep(
            long id,
            long itemId,
            Instant at,
            @Nullable Double points,
            @Nullable Double outOf,
            @Nullable String marker,
            boolean held) {}

    /** Oldest first. */
    List<Event> of(long student, LiveCourse course, Language language) {
        List<Event> events = new ArrayList<>();
        attempts.of(student, course).forEach(attempt -> events.add(event(attempt, language)));
        programs(student, course).forEach(program -> events.add(event(program, language)));
        grants.given(student, course).forEach(grant -> {
            Work work = Work.checkpoint(grant.lessonId());
            events.add(new Event(
                    work,
                    grant.grantedAt(),
                    language.text("report.granted", who(grant.instructor(), language), grant.reason()),
                    ""));
            Optional.ofNullable(grant.withdrawnAt())
                    .ifPresent(at -> events.add(new Event(work, at, language.text("report.grantWithdrawn"), "")));
        });
        solutions
                .to(student, course)
                .forEach(shown -> events.add(new Event(
                        new Work(Work.Kind.CODE, shown.itemId()),
                        shown.shownAt(),
                        language.text("report.sawSolution"),
                        "")));
        written(student, course).forEach(one -> events.add(event(one, language)));
        overrides.of(student, course).forEach(decision -> events.add(event(decision, language)));
        events.sort(Comparator.comparing(Event::at));
        return events;
    }

    /** Empty unless the run is one of that student's submissions. */
    Map<String, String> files(long student, long run) {
        return sql.query("""
                select parts from run join answer using (account_id, item_id)
                where (id, account_id, number) = (:run, :student, answer_number)""")
                .bindMap(Map.of("run", run, "student", student))
                .mapTo(String[].class)
                .findOne()
                .filter(parts -> parts.length > 1)
                .<Map<String, String>>map(
                        parts -> Program.ofParts(List.of(parts)).files())
                .orElse(Map.of());
    }

    /** Only programs' runs are kept for good. Their reports can be long, and may hold a NUL, which {@code ::json} refuses. */
    private List<JudgedProgram> programs(long student, LiveCourse course) {
        return sql.query("""
                select id, item_id, sent_at, purpose = 'regrade' as rerun,
                       substring(result, '"passed":([0-9]+)') as passed, substring(result, '"total":([0-9]+)') as total
                from run where (account_id, course_id) = (:student, :course) and kept_until is null and result is not null
                order by id""")
                .bindMap(Map.of("student", student, "course", course.id()))
                .mapTo(JudgedProgram.class)
                .list();
    }

    /** Of lessons. What was written in a checkpoint is on its attempt's page. */
    private List<WrittenStep> written(long student, LiveCourse course) {
        return sql.query("""
                with given as (
                    select id, account_id, item_id, answer_number, answered_at from written_answer join answer using (account_id, course_id, item_id)
                    where (account_id, course_id, number) = (:student, :course, answer_number) and attempt_id is null)
                select id, item_id, answered_at as at, null as points, null as out_of, null as marker, false as held from given
                union all
                select given.id, item_id, marked_at, points, out_of, (select name from account where id = marked_by), released_at is null
                from given join written_mark using (account_id, item_id, answer_number)""")
                .bindMap(Map.of("student", student, "course", course.id()))
                .mapTo(WrittenStep.class)
                .list();
    }

    private static Event event(WrittenStep step, Language language) {
        Double points = step.points();
        String text = points == null
                ? language.text("written.handedIn")
                : language.text(
                        step.held() ? "marking.gaveHeld" : "marking.gave",
                        who(step.marker(), language),
                        points,
                        requireNonNull(step.outOf()));
        return new Event(new Work(Work.Kind.WRITTEN, step.itemId()), step.at(), text, "/written/" + step.id());
    }

    private static Event event(CheckpointAttempt attempt, Language language) {
        return new Event(
                Work.checkpoint(attempt.lessonId()),
                requireNonNullElse(attempt.submittedAt(), attempt.startedAt()),
                attempt.isUnderWay()
                        ? language.text("report.underWay", attempt.number())
                        : attempt.isPending()
                                ? language.text("report.attemptPending", attempt.number())
                                : language.text(
                                        attempt.counts() ? "report.attempted" : "report.practised",
                                        attempt.number(),
                                        attempt.percent()),
                attempt.isUnderWay() ? "" : "/attempts/" + attempt.id());
    }

    private static Event event(JudgedProgram program, Language language) {
        String text =
                language.text(program.rerun() ? "report.rerun" : "report.submitted", program.passed(), program.total());
        return new Event(
                new Work(Work.Kind.CODE, program.itemId()), program.sentAt(), text, "/submissions/" + program.id());
    }

    private static Event event(Overrides.Decision decision, Language language) {
        String who = who(decision.instructor(), language);
        ScoreOverride override = decision.override();
        Double score = override.score();
        String text = override.reason().isEmpty()
                ? (score == null
                        ? language.text("columns.cleared", who)
                        : language.text("columns.entered", who, Percent.of(score)))
                : score == null
                        ? language.text("report.overrideUndone", who, override.reason())
                        : language.text("report.overrideSet", who, override.reason(), Percent.of(score));
        return new Event(decision.work(), override.judgedAt(), text, "");
    }

    private static String who(@Nullable String name, Language language) {
        return name == null ? language.text("report.formerInstructor") : name;
    }
}
