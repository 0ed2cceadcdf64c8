package onbai.teaching.lmsfile;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Where one {@link Source} is to go.
 *
 * @param column its index in the file, or {@link #NEW}
 * @param heading by which the next file's column is found; empty for a new one
 * @param maximum null until a person has said what the file does not
 */
public record Destination(
        String source, int column, String heading, @Nullable BigDecimal maximum) {
    static final int NEW = -1;
    static final BigDecimal PERCENT = BigDecimal.valueOf(100);

    boolean isNew() {
        return column == NEW;
    }
}
