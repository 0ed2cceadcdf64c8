package onbai.learning.written;

import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import onbai.core.standing.Percent;
import onbai.core.written.Marking;
import onbai.core.written.Rubric;
import org.jspecify.annotations.Nullable;

/**
 * A marker's {@link Marking}, with who and when.
 *
 * @param markedBy null once that account is gone, as is {@code marker}, its name
 * @param releasedAt null while it is held, and for good if a later mark took its place meanwhile
 */
public record GivenMark(
        long id,
        long answerId,
        @Nullable Long markedBy,
        @Nullable String marker,
        Instant markedAt,
        @Nullable Instant releasedAt,
        double points,
        double outOf,
        List<String> lineTexts,
        List<Double> linePoints,
        String comment) {

    public Marking marking() {
        return new Marking(points, outOf, lines(), comment);
    }

    public List<Rubric.Line> lines() {
        return Streams.zip(lineTexts.stream(), linePoints.stream(), Rubric.Line::new)
                .toList();
    }

    public BigDecimal percent() {
        return Percent.of(marking().score());
    }
}
