package onbai.teaching.sums;

import onbai.catalog.LiveCourse;

/** Work on a whole class goes in batches, which take about as much time and memory in a long course as in a short one. */
public final class StudentBatches {
    private static final int MOST_STUDENTS = 2_000;
    private static final int FEWEST_STUDENTS = 10;

    /** Of a student and an item. */
    private static final int MOST_PAIRS = 500_000;

    private StudentBatches() {}

    /** In students. */
    public static int size(LiveCourse course) {
        int items = course.lessons().stream()
                .mapToInt(lesson -> lesson.items().size())
                .sum();
        return Math.max(FEWEST_STUDENTS, Math.min(MOST_STUDENTS, MOST_PAIRS / Math.max(1, items)));
    }
}
