package onbai.learning.regrade;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.LongFunction;
import onbai.catalog.LiveCourse;
import onbai.core.course.Item;
import org.jspecify.annotations.Nullable;

/** The columns of an answer from which a {@link GivenAnswer} is made. */
public record StoredAnswer(long itemVersionId, long seed, List<String> parts) {
    /** {@code versions} finds the one that was asked, by its id. */
    public GivenAnswer given(LiveCourse course, LongFunction<@Nullable Item> versions) {
        return GivenAnswer.of(course, requireNonNull(versions.apply(itemVersionId)), seed, parts);
    }
}
