package onbai.learning.checkpoint;

import java.sql.SQLException;
import onbai.platform.database.Row;

/** What counts in the grade for a checkpoint or a code exercise: the best result, or an instructor's in its place. */
public record Mark(String kind, long subject, int percent, boolean passed) {

    static Mark read(Row row) throws SQLException {
        Double override = row.valueOrNull("override_score", Double.class);
        return new Mark(
                row.text("kind"),
                row.asLong("subject_id"),
                Sitting.percent(override == null ? row.asDouble("best_score") : override),
                row.is("passed") || row.is("override_passes"));
    }
}
