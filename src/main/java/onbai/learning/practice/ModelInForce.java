package onbai.learning.practice;

import com.google.common.primitives.Doubles;
import java.sql.SQLException;
import java.util.List;
import onbai.core.scheduling.Fsrs;
import onbai.platform.database.Row;

/** The memory model that schedules a learner: their own fit, else their class's, else the default. */
public final class ModelInForce {
    private ModelInForce() {}

    /** A column for a statement that is made anyway, given SQL expressions for the ids of a course and an account. */
    public static String column(String course, String account) {
        return """
                coalesce((select parameters from memory_model model
                          where model.course_id = %s and coalesce(model.account_id, 0) in (0, %s)
                            and parameters is not null
                          order by model.account_id nulls last limit 1), '{}') as parameters""".formatted(course, account);
    }

    /** For a row that has the {@link #column}. */
    public static Fsrs read(Row row) throws SQLException {
        List<Double> fitted = row.list("parameters", Double[].class);
        return fitted.isEmpty() ? Fsrs.DEFAULT : new Fsrs(Doubles.toArray(fitted));
    }
}
