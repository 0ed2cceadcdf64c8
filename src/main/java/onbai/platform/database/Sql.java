package onbai.platform.database;

import com.google.common.reflect.Reflection;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.lang.reflect.InvocationTargetException;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.generic.GenericType;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementCustomizer;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;
import org.jdbi.v3.core.statement.Update;
import org.jdbi.v3.core.transaction.NoOpTransactionHandler;
import org.postgresql.PGStatement;

/**
 * Jdbi's statements on the site's pool. Each blocks, and joins the caller's transaction or else commits by itself. A
 * row maps to any record whose components are named as its columns.
 */
@Singleton
public class Sql {

    private static final int ROWS_PER_FETCH = 2_000;

    /** The driver's thresholds for keeping a statement prepared. As text, values take longer to read than to find. */
    private static final int NEVER = 0;

    private static final int IN_BINARY = -1;

    private final Jdbi jdbi;
    private final LongAdder statements = new LongAdder();

    Sql(DataSource pool) {
        jdbi = Jdbi.create(() -> takenOnFirstUse(pool))
                .setTransactionHandler(new NoOpTransactionHandler())
                .setTemplateEngine(TemplateEngine.NOP)
                .registerRowMapper(new RecordMappers());
        // Jdbi's own mapper of lists makes a result set of each array, which is slow.
        readArraysAs(new GenericType<List<String>>() {});
        readArraysAs(new GenericType<List<Long>>() {});
        readArraysAs(new GenericType<List<Double>>() {});
        jdbi.getConfig(SqlStatements.class).setUnusedBindingAllowed(true);
        // The default message quotes the arguments, which would put answers and hashes in the log.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /** Any statement that gives rows. */
    public Query query(String sql) {
        return open(handle -> handle.createQuery(sql));
    }

    /** A query that is planned anew for its arguments, where a plan for a whole class would not suit one student. */
    public Query report(String sql) {
        return prepared(query(sql), NEVER);
    }

    public Update update(String sql) {
        return open(handle -> handle.createUpdate(sql));
    }

    /** Hands over rows as they arrive, in constant memory, planned as a {@link #report} is. The cursor needs a transaction. */
    public <T> void stream(Query query, Class<T> type, Consumer<T> sink) {
        useTransaction(() -> {
            update("set local plan_cache_mode = force_custom_plan").execute();
            prepared(query, IN_BINARY).setFetchSize(ROWS_PER_FETCH).mapTo(type).forEach(sink);
        });
    }

    public <T> T inTransaction(Supplier<T> work) {
        return QuarkusTransaction.joiningExisting().call(work::get);
    }

    public void useTransaction(Runnable work) {
        QuarkusTransaction.joiningExisting().run(work);
    }

    /** Waits until no other transaction holds the name, and holds it until the caller's own ends. */
    public void lock(String name) {
        update("select pg_advisory_xact_lock(hashtextextended(:name, 0))")
                .bind("name", name)
                .execute();
    }

    /** How many statements this replica has run for requests. Panache's and those of background work aside. */
    public long statementCount() {
        return statements.sum();
    }

    private static Query prepared(Query query, int threshold) {
        return query.addCustomizer(new StatementCustomizer() {
            @Override
            public void beforeBinding(PreparedStatement statement, StatementContext context) throws SQLException {
                statement.unwrap(PGStatement.class).setPrepareThreshold(threshold);
            }
        });
    }

    private void readArraysAs(GenericType<? extends List<?>> list) {
        jdbi.registerColumnMapper(list.getType(), (row, column, context) -> {
            Array array = row.getArray(column);
            return array == null ? null : Arrays.asList((Object[]) array.getArray());
        });
    }

    private <S extends SqlStatement<S>> S open(Function<Handle, S> create) {
        if (Vertx.currentContext() != null) {
            statements.increment();
        }
        Handle handle = jdbi.open();
        S statement = create.apply(handle);
        statement.getContext().addCleanable(handle::close);
        return statement;
    }

    /** So that a statement holds no connection while it is being built, and loses none if it is never run. */
    private static Connection takenOnFirstUse(DataSource pool) {
        var taken = new Connection[1];
        return Reflection.newProxy(Connection.class, (proxy, method, arguments) -> {
            if (taken[0] == null) {
                if (method.getName().equals("isClosed")) {
                    return true;
                } else if (method.getName().equals("close")) {
                    return null;
                }
                taken[0] = pool.getConnection();
            }
            try {
                return method.invoke(taken[0], arguments);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        });
    }
}
