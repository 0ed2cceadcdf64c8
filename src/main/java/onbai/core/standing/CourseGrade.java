package onbai.core.standing;

import java.util.Collection;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A learner's grade in a course, from 0 to 1. */
public final class CourseGrade {

    private CourseGrade() {}

    /**
     * The mean score of the graded work that has one, retired work included, so that no edit lowers it. A course with
     * nothing to grade goes by first-try accuracy. Null if there is nothing to judge by.
     */
    public static @Nullable Double of(
            Collection<WorkResult> graded, boolean courseHasGradedWork, @Nullable Double firstTry) {
        OptionalDouble mean = graded.stream()
                .flatMap(result -> Stream.ofNullable(result.score()))
                .mapToDouble(Double::doubleValue)
                .average();
        if (mean.isPresent()) {
            return mean.getAsDouble();
        }
        return courseHasGradedWork ? null : firstTry;
    }
}
