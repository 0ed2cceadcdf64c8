package onbai.authoring.publishing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import onbai.authoring.effects.CompareLearners;
import onbai.authoring.publishing.GradeEffect.WeightChange;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.core.standing.CourseGrade;
import onbai.core.standing.Percent;
import onbai.learning.grade.GradeSheet;
import onbai.learning.grade.GradedWork;
import onbai.learning.grade.Grades;
import onbai.learning.record.Work;
import onbai.platform.database.Sql;
import org.jspecify.annotations.Nullable;

/** Works out every student's grade under two revisions, if those weigh or date the work differently. */
@Singleton
record CompareGrades(Sql sql, Grades grades) {

    /** {@code moved} takes each student whose grade or "so far" changes. */
    GradeEffect of(LiveCourse before, LiveCourse after, Consumer<Long> moved) {
        Map<Work, GradedWork> was = graded(before);
        Map<Work, GradedWork> is = graded(after);
        List<WeightChange> changes = changes(was, is);
        if (changes.isEmpty() && lessons(was).equals(lessons(is))) {
            return GradeEffect.NONE;
        }
        List<Long> students = sql.query("select account_id from students_of(:course, null)")
                .bind("course", before.id())
                .mapTo(Long.class)
                .list();
        List<Double> moves = new ArrayList<>();
        for (List<Long> batch : Lists.partition(students, CompareLearners.BATCH)) {
            Map<Long, GradeSheet> next = grades.of(batch, after);
            grades.of(batch, before).forEach((student, sheet) -> {
                GradeSheet later = requireNonNull(next.get(student));
                double move = value(later.grade()) - value(sheet.grade());
                if (!Percent.isSame(move, 0)) {
                    moves.add(move);
                    moved.accept(student);
                } else if (!Percent.isSame(value(later.soFar()), value(sheet.soFar()))) {
                    moved.accept(student);
                }
            });
        }
        int raised = (int) moves.stream().filter(move -> move > 0).count();
        return new GradeEffect(
                changes, raised, moves.size() - raised, -moves.stream().reduce(0.0, Math::min));
    }

    private static List<WeightChange> changes(Map<Work, GradedWork> before, Map<Work, GradedWork> after) {
        return Sets.union(after.keySet(), before.keySet()).stream()
                .map(work -> new WeightChange(
                        OneLine.excerpt(requireNonNull(after.getOrDefault(work, before.get(work)))
                                .title()),
                        weight(before.get(work)),
                        weight(after.get(work))))
                .filter(change -> !Objects.equals(change.before(), change.after()))
                .toList();
    }

    private Map<Work, GradedWork> graded(LiveCourse course) {
        return Maps.uniqueIndex(
                grades.work(course, null).stream()
                        .filter(work -> !work.isPractice())
                        .toList(),
                GradedWork::work);
    }

    /** Work takes its dates from its lesson, if it has one. */
    private static Map<Work, Optional<Long>> lessons(Map<Work, GradedWork> graded) {
        return Maps.transformValues(
                graded, work -> Optional.ofNullable(work.lesson()).map(LiveLesson::id));
    }

    private static GradeEffect.@Nullable Weight weight(@Nullable GradedWork work) {
        return work == null ? null : new GradeEffect.Weight(work.points(), work.group());
    }

    private static double value(CourseGrade grade) {
        return requireNonNullElse(grade.value(), 0.0);
    }
}
