package onbai.platform.database;

import java.lang.reflect.Type;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.config.ConfigRegistry;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.StatementContext;

/** Maps rows to records. Jdbi would match columns to components anew for each query, which takes longer than a look-up does. */
final class RecordMappers implements RowMapperFactory {
    private final Map<Class<?>, RowMapper<?>> byRecord = new ConcurrentHashMap<>();

    @Override
    public Optional<RowMapper<?>> build(Type type, ConfigRegistry config) {
        return type instanceof Class<?> row && row.isRecord()
                ? Optional.of(byRecord.computeIfAbsent(row, Mapper::new))
                : Optional.empty();
    }

    private static final class Mapper<T> implements RowMapper<T> {
        private final RowMapper<T> unmatched;
        private final Map<List<String>, RowMapper<T>> byColumns = new ConcurrentHashMap<>();

        Mapper(Class<T> record) {
            unmatched = ConstructorMapper.of(record);
        }

        @Override
        public T map(ResultSet row, StatementContext context) throws SQLException {
            return specialize(row, context).map(row, context);
        }

        @Override
        public RowMapper<T> specialize(ResultSet rows, StatementContext context) throws SQLException {
            List<String> columns = labels(rows.getMetaData());
            RowMapper<T> matched = byColumns.get(columns);
            if (matched == null) {
                matched = match(rows, context);
                byColumns.put(columns, matched);
            }
            return matched;
        }

        /** Jdbi keeps the connection of a statement whose columns do not fit, so one faulty query would drain the pool. */
        private RowMapper<T> match(ResultSet rows, StatementContext context) throws SQLException {
            try {
                return unmatched.specialize(rows, context);
            } catch (RuntimeException mismatch) {
                context.close();
                throw mismatch;
            }
        }

        private static List<String> labels(ResultSetMetaData columns) throws SQLException {
            List<String> labels = new ArrayList<>();
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                labels.add(columns.getColumnLabel(column));
            }
            return labels;
        }
    }
}
