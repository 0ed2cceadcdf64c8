package onbai.teaching.report;

import java.util.List;
import java.util.stream.IntStream;

/** Lessons in a row, by their numbers from 1, both ends included. */
public record LessonRange(int first, int last) {
    private static final int COLUMNS = 60;

    /** What the memory map shows at a time. There is always one, even of no lessons. */
    static List<LessonRange> maps(int lessons) {
        return lessons == 0 ? List.of(new LessonRange(1, 0)) : runs(lessons, COLUMNS);
    }

    /** What each bar of a chart stands for: one lesson, unless there are too many to draw. */
    static List<LessonRange> bars(int lessons) {
        return runs(lessons, 1 + (lessons - 1) / COLUMNS);
    }

    public String label() {
        return first + "–" + last;
    }

    public List<ClassSummary.LessonLine> lines(ClassSummary summary) {
        return summary.lessons().subList(first - 1, last);
    }

    public List<PercentCell> tiles(Student student) {
        LessonStates states = student.totals().lessons();
        return IntStream.range(first - 1, last)
                .mapToObj(i -> PercentCell.ofLesson(states.stage(i), states.recall(i)))
                .toList();
    }

    private static List<LessonRange> runs(int lessons, int length) {
        return IntStream.iterate(1, first -> first <= lessons, first -> first + length)
                .mapToObj(first -> new LessonRange(first, Math.min(lessons, first + length - 1)))
                .toList();
    }
}
