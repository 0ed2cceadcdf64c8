package onbai.platform.database;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGStatement;

/**
 * Runs statements, blocking the caller. Each joins the caller's transaction, or else commits by itself. Arguments may
 * be what the driver takes (arrays of primitives and strings included) or an {@link Instant}.
 */
@Singleton
public class Database {
    private static final int ROWS_PER_FETCH = 2_000;

    private final DataSource pool;
    private final LongAdder statements;

    Database(DataSource pool, Sql sql) {
        this.statements = sql.statements;
        this.pool = pool;
    }

    /**
     * An argument that is sometimes null, for a hot statement. A null of no type would have the driver prepare the
     * statement again each time that it comes or goes.
     */
    public static Object orNull(@Nullable Object value, JDBCType type) {
        return value == null ? type : value;
    }

    public <T> List<T> list(String sql, Row.Reader<T> reader, @Nullable Object... arguments) {
        List<T> rows = new ArrayList<>();
        run(sql, arguments, statement -> read(statement, reader, rows::add));
        return rows;
    }

    public <T> Optional<T> first(String sql, Row.Reader<T> reader, @Nullable Object... arguments) {
        return list(sql, reader, arguments).stream().findFirst();
    }

    /** For a statement that always gives a row. */
    public <T> T one(String sql, Row.Reader<T> reader, @Nullable Object... arguments) {
        return first(sql, reader, arguments).orElseThrow();
    }

    /** Hands over rows as they arrive, in constant memory. The driver needs a transaction to keep its cursor. */
    public <T> void stream(String sql, Row.Reader<T> reader, Consumer<T> sink, @Nullable Object... arguments) {
        inTransaction(() -> run(sql, arguments, statement -> {
            statement.setFetchSize(ROWS_PER_FETCH);
            // Values in binary from the first run on: as text, they take longer to write and read than to find.
            statement.unwrap(PGStatement.class).setPrepareThreshold(-1);
            return read(statement, reader, sink);
        }));
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... arguments) {
        return run(sql, arguments, PreparedStatement::executeUpdate);
    }

    public <T> T inTransaction(Supplier<T> work) {
        return QuarkusTransaction.joiningExisting().call(work::get);
    }

    /** How many statements this replica has run for requests. Panache's and those of background work aside. */
    public long statementCount() {
        return statements.sum();
    }

    private interface Execution {
        int of(PreparedStatement statement) throws SQLException;
    }

    private int run(String sql, @Nullable Object[] arguments, Execution execution) {
        if (Vertx.currentContext() != null) {
            statements.increment();
        }
        try (Connection connection = pool.getConnection();
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < arguments.length; i++) {
                bind(statement, i + 1, arguments[i]);
            }
            return execution.of(statement);
        } catch (SQLException cause) {
            throw new IllegalStateException(cause.getMessage(), cause);
        }
    }

    private static void bind(PreparedStatement statement, int index, @Nullable Object argument) throws SQLException {
        if (argument instanceof JDBCType nullOfType) {
            statement.setNull(index, nullOfType.getVendorTypeNumber());
        } else {
            statement.setObject(index, argument instanceof Instant at ? at.atOffset(ZoneOffset.UTC) : argument);
        }
    }

    private static <T> int read(PreparedStatement statement, Row.Reader<T> reader, Consumer<T> sink)
            throws SQLException {
        try (ResultSet results = statement.executeQuery()) {
            Row row = new Row(results);
            int count = 0;
            for (; results.next(); count++) {
                sink.accept(reader.read(row));
            }
            return count;
        }
    }
}
