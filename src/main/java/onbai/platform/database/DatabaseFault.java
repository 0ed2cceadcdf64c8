package onbai.platform.database;

import com.google.common.base.Throwables;
import java.sql.SQLException;
import java.util.Set;
import java.util.stream.Stream;

/** A statement failed. */
public final class DatabaseFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String NOT_IN_REPERTOIRE = "22021";

    /** SQLSTATE classes: connection lost, transaction rolled back, out of resources, shut down or cancelled. */
    private static final Set<String> PASSING_CLASSES = Set.of("08", "40", "53", "57");

    DatabaseFault(SQLException cause) {
        super(cause.getMessage(), cause);
    }

    /** Whether a user's text held the NUL character, which PostgreSQL cannot store. */
    public static boolean isUnstorableText(Throwable failure) {
        return sqlCauses(failure).anyMatch(cause -> NOT_IN_REPERTOIRE.equals(cause.getSQLState()));
    }

    /** Whether trying again later may work. The pool's own time-out has no state. */
    public static boolean isOutage(Throwable failure) {
        return sqlCauses(failure)
                .map(SQLException::getSQLState)
                .anyMatch(state -> state == null || PASSING_CLASSES.contains(state.substring(0, 2)));
    }

    private static Stream<SQLException> sqlCauses(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast);
    }
}
