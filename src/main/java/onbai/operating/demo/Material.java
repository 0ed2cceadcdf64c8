package onbai.operating.demo;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveItem;
import onbai.catalog.LiveLesson;
import onbai.core.grading.gap.GapKind;

/** A course, made ready for simulated students. */
final class Material {
    private static final int MOST_TERMS = 12;

    private final LiveCourse course;
    private final Map<Long, LikelyAnswers> questions = new HashMap<>();

    Material(LiveCourse course) {
        this.course = course;
        List<String> terms = List.of();
        for (LiveLesson lesson : course.lessons()) {
            terms = terms(lesson, terms);
            for (LiveItem item : lesson.items()) {
                if (!item.kind().isWork()) {
                    questions.put(item.id(), LikelyAnswers.of(item, terms));
                } else if (lesson.isCheckpoint()) {
                    questions.put(item.id(), LikelyAnswers.ofWork(item));
                }
            }
        }
    }

    LiveCourse course() {
        return course;
    }

    LikelyAnswers question(LiveItem item) {
        return Objects.requireNonNull(questions.get(item.id()));
    }

    /** The lesson's own, then those that came just before. */
    private static List<String> terms(LiveLesson lesson, List<String> earlier) {
        var own = lesson.items().stream()
                .filter(item -> item.content().type().equals("blank"))
                .flatMap(item -> item.type().gaps(item.showingFrom(0)).stream())
                .filter(gap -> gap.kind() == GapKind.TEXT)
                .flatMap(gap -> gap.right().stream().limit(1));
        return Stream.concat(own, earlier.stream()).distinct().limit(MOST_TERMS).toList();
    }
}
