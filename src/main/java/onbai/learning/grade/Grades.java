package onbai.learning.grade;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Table;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.core.standing.Attempt;
import onbai.core.standing.Mark;
import onbai.core.standing.WorkResult;
import onbai.learning.enrolment.Cohort;
import onbai.learning.record.Work;
import onbai.learning.record.WorkResults;
import onbai.learning.schedule.Schedules;
import onbai.learning.schedule.StudentDates;
import org.jspecify.annotations.Nullable;

/** The one way to a grade, for every page, file and plan. */
@Singleton
public record Grades(
        WorkResults workResults, Schedules schedules, FrozenSheets frozen, WorkElsewhere elsewhere, Clock clock) {

    public GradeSheet of(long account, LiveCourse course) {
        return requireNonNull(of(List.of(account), course).get(account));
    }

    public Map<Long, GradeSheet> of(List<Long> accounts, LiveCourse course) {
        return of(accounts, course, null);
    }

    /**
     * The number of statements does not grow with the students.
     *
     * @param term an archived cohort, for the sheets that it froze, wherever its students are now
     */
    public Map<Long, GradeSheet> of(List<Long> accounts, LiveCourse course, @Nullable Cohort term) {
        Instant now = clock.instant();
        List<GradedWork> work = work(course, null);
        Map<Long, StudentDates> dates = new HashMap<>(schedules.of(accounts, course.id()));
        if (term != null) {
            dates.replaceAll((account, own) -> own.in(term));
        }
        Table<Long, Work, WorkResult> results = workResults.of(accounts, course);

        SetMultimap<Long, Work> late = HashMultimap.create();
        dates.forEach((account, own) -> work.stream()
                .filter(one -> Mark.needsAttempts(result(results, account, one), datesOf(one, own)))
                .forEach(one -> late.put(account, one.work())));
        Table<Long, Work, List<Attempt>> attempts = workResults.attempts(late, course);

        Map<Long, GradeSheet> sheets = new HashMap<>();
        dates.forEach((account, own) -> sheets.put(
                account,
                new GradeSheet(
                        work,
                        work.stream()
                                .map(one -> Mark.of(
                                        result(results, account, one),
                                        datesOf(one, own),
                                        requireNonNullElse(attempts.get(account, one.work()), List.of()),
                                        now))
                                .toList(),
                        results.row(account),
                        own)));
        frozen.restore(sheets, course);
        return sheets;
    }

    /** The columns of a cohort's gradebook, or of everyone's. */
    public List<GradedWork> work(LiveCourse course, @Nullable Cohort cohort) {
        if (cohort != null && cohort.isArchived()) {
            return frozen.work(cohort.id(), course);
        }
        List<GradedWork> work = new ArrayList<>(GradedWork.in(course));
        elsewhere.of(course).forEach(column -> work.add(column.graded(course)));
        return GradedWork.numbered(work);
    }

    private static WorkResult result(Table<Long, Work, WorkResult> results, long account, GradedWork work) {
        return requireNonNullElse(results.get(account, work.work()), WorkResult.NONE);
    }

    private static Dates datesOf(GradedWork work, StudentDates dates) {
        LiveLesson lesson = work.lesson();
        return lesson == null ? Dates.NONE : dates.of(lesson);
    }
}
