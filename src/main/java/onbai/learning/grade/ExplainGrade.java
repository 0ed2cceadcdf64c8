package onbai.learning.grade;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.course.Group;
import onbai.core.dates.Dates;
import onbai.core.standing.CourseGrade;
import onbai.core.standing.Mark;
import onbai.core.standing.WorkResult;
import onbai.learning.checkpoint.CheckpointAttempt;
import onbai.learning.checkpoint.CheckpointAttempts;
import onbai.learning.enrolment.Cohort;
import onbai.learning.record.Overrides;
import onbai.learning.record.Work;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Gathers a student's grade with the reason for each of its lines. It checks no access. */
@Singleton
public record ExplainGrade(Grades grades, Overrides overrides, CheckpointAttempts attempts, Sql sql) {

    /** A locked lesson's title is in the contents already, but what it holds is named only where {@code readable}. */
    public Explanation of(long student, LiveCourse course, Predicate<LiveLesson> readable) {
        return of(student, course, null, readable);
    }

    /** The grade that one of their {@link FrozenGrades#earlierTerms} froze, or with no term today's. */
    public Explanation of(long student, LiveCourse course, @Nullable Cohort term, Predicate<LiveLesson> readable) {
        GradeSheet sheet =
                requireNonNull(grades.of(List.of(student), course, term).get(student));
        Instant frozenAt = sheet.frozenAt();
        CourseGrade grade = sheet.grade();
        CourseGrade soFar = sheet.soFar();
        Map<Work, String> reasons = new HashMap<>();
        overrides.of(student, course).stream()
                .filter(decision ->
                        frozenAt == null || !decision.override().judgedAt().isAfter(frozenAt))
                .forEach(decision ->
                        reasons.put(decision.work(), decision.override().reason()));
        ListMultimap<Work, CheckpointAttempt> made =
                Multimaps.index(attempts.of(student, course), attempt -> Work.checkpoint(attempt.lessonId()));

        List<GradedWork> all = new ArrayList<>(sheet.work());
        List<Mark> marks = new ArrayList<>(sheet.marks());
        // Results are today's, so an earlier term would take work that was set since for retired.
        Map<Work, WorkResult> retired = term == null ? retired(sheet) : Map.of();
        retired.forEach((work, result) -> {
            all.add(new GradedWork(0, work, lastName(work), null, 0, Group.NONE));
            marks.add(new Mark(result.score(), result.earned(), false, 0, result.overrideScore() != null, false));
        });

        List<GradeLine> lines = new ArrayList<>();
        for (CourseGrade.Weighed weighed : new GradeSheet(all, marks, sheet.results(), sheet.dates()).weighed()) {
            GradedWork work = all.get(weighed.number());
            LiveLesson lesson = work.lesson();
            lines.add(new GradeLine(
                    work,
                    title(work, readable),
                    url(work, readable),
                    weighed.mark(),
                    sheet.results().getOrDefault(work.work(), WorkResult.NONE),
                    lesson == null || frozenAt != null
                            ? Dates.NONE
                            : sheet.dates().of(lesson),
                    weighed.mark().overridden() ? reasons.getOrDefault(work.work(), "") : "",
                    grade.drops(weighed),
                    soFar.drops(weighed),
                    lesson == null || term != null ? List.of() : made.get(work.work())));
        }
        return new Explanation(course, grade, soFar, lines, frozenAt, term);
    }

    /** What has left the course keeps its score on record, outside the grade. */
    private static Map<Work, WorkResult> retired(GradeSheet sheet) {
        Set<Work> present = sheet.work().stream().map(GradedWork::work).collect(toSet());
        return Maps.filterEntries(
                sheet.results(),
                result -> result.getKey().isGraded()
                        && result.getKey().kind() != Work.Kind.ELSEWHERE
                        && result.getValue().score() != null
                        && !present.contains(result.getKey()));
    }

    private static String title(GradedWork work, Predicate<LiveLesson> readable) {
        LiveLesson lesson = work.lesson();
        if (lesson == null || work.isCheckpoint()) {
            return work.title();
        }
        return lesson.title() + (readable.test(lesson) ? " › " + work.title() : "");
    }

    private static String url(GradedWork work, Predicate<LiveLesson> readable) {
        LiveLesson lesson = work.lesson();
        return lesson == null
                ? ""
                : work.item()
                        .filter(item -> readable.test(lesson))
                        .map(LiveItem::url)
                        .orElse(lesson.url());
    }

    private String lastName(Work work) {
        return sql.query(
                        "select title from lesson where id = :lessonId union all select public_id from item where id = :itemId")
                .bindMethods(work)
                .mapTo(String.class)
                .one();
    }
}
