package onbai.learning.agenda;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.dates.Dates;
import onbai.core.standing.WorkResult;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.Grades;
import onbai.learning.news.News;
import onbai.learning.news.NewsKind;
import onbai.learning.schedule.HeldDates;
import onbai.learning.schedule.Schedules;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.jobs.JobKind;
import onbai.platform.jobs.RecurringJob;
import onbai.platform.web.Language;

/** Tells students, once for each lesson, of graded work that they have not handed in and that is nearly due. */
@Singleton
@JobKind("due-soon")
record DueSoon(Sql sql, Catalog catalog, HeldDates held, Schedules schedules, Grades grades, News news, Clock clock)
        implements RecurringJob, NewsKind {
    private static final Duration SOON = Duration.ofDays(2);
    private static final int BATCH = 1_000;

    @Override
    public Duration every() {
        return Duration.ofHours(1);
    }

    @Override
    public String name() {
        return "due";
    }

    @Override
    public void run(Instant hour) {
        for (LiveCourse course : catalog.courses()) {
            if (held.hasDates(course)) {
                List<Long> students = sql.query("select account_id from student where course_id = :course")
                        .bind("course", course.id())
                        .mapTo(Long.class)
                        .list();
                Lists.partition(students, BATCH).forEach(batch -> warn(course, batch));
            }
        }
    }

    @Override
    public Optional<Story> tell(Viewer reader, LiveCourse course, long lessonId, Language language) {
        GradeSheet sheet = grades.of(reader.id(), course);
        return pressing(sheet)
                .filter(lesson -> lesson.id() == lessonId)
                .findFirst()
                .map(lesson -> new Story(
                        language.text(
                                "news.due",
                                lesson.title(),
                                requireNonNull(sheet.dates().of(lesson).expectedBy())
                                        .atZone(reader.zone())),
                        lesson.url(),
                        ""));
    }

    private void warn(LiveCourse course, List<Long> students) {
        List<LiveLesson> lessons =
                course.lessons().stream().filter(LiveLesson::takesWork).toList();
        List<Long> near = List.copyOf(Maps.filterValues(
                        schedules.of(students, course.id()),
                        dates -> lessons.stream().anyMatch(lesson -> isSoon(dates.of(lesson))))
                .keySet());
        if (!near.isEmpty()) {
            SetMultimap<Long, Long> byLesson = HashMultimap.create();
            grades.of(near, course)
                    .forEach((student, sheet) -> pressing(sheet).forEach(lesson -> byLesson.put(lesson.id(), student)));
            byLesson.asMap().forEach((lesson, told) -> news.tellOnce(told, name(), course.id(), lesson));
        }
    }

    private Stream<LiveLesson> pressing(GradeSheet sheet) {
        return sheet.work().stream()
                .filter(work -> sheet.frozenAt() == null && !work.isPractice())
                .filter(work -> {
                    WorkResult result = sheet.results().getOrDefault(work.work(), WorkResult.NONE);
                    return result.score() == null && !result.pending();
                })
                .flatMap(work -> Stream.ofNullable(work.lesson()))
                .filter(lesson -> isSoon(sheet.dates().of(lesson)));
    }

    private boolean isSoon(Dates dates) {
        Instant now = clock.instant();
        return !dates.isOverdue(now) && dates.isOverdue(now.plus(SOON));
    }
}
