package onbai.teaching.lms;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.IntStream;
import onbai.core.standing.CourseGrade;
import onbai.core.standing.Percent;
import onbai.learning.grade.GradeSheet;
import org.jspecify.annotations.Nullable;

/** What a cell of the LMS's gradebook should hold: the figure of our own gradebook, or nothing. */
record LmsCell(
        long column, String subject, long account, @Nullable BigDecimal percent) {

    /** Nothing for work that is no longer graded, whose cell is left as it is. */
    static Optional<LmsCell> of(LmsColumns.Column column, String subject, long account, GradeSheet sheet) {
        LinkTarget target = column.target();
        if (target.isCourseGrade()) {
            return Optional.of(new LmsCell(column.id(), subject, account, percent(courseGrade(sheet))));
        }
        return IntStream.range(0, sheet.work().size())
                .filter(index -> target.is(sheet.work().get(index)))
                .mapToObj(sheet.marks()::get)
                // An LMS leaves an empty cell out of its total, which would reward skipping the work.
                .map(mark -> new LmsCell(
                        column.id(), subject, account, mark.missed() ? BigDecimal.ZERO : percent(mark.score())))
                .findFirst();
    }

    private static @Nullable Double courseGrade(GradeSheet sheet) {
        return CourseGrade.asBareNumber(
                sheet.grade().value(), sheet.work().stream().anyMatch(sheet::isBeingMarked));
    }

    private static @Nullable BigDecimal percent(@Nullable Double score) {
        return score == null ? null : Percent.of(score);
    }
}
