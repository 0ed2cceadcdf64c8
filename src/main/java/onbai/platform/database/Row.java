package onbai.platform.database;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The current row of a result. Only the methods named {@code ...OrNull} are for columns that may be null. */
public final class Row {

    public interface Reader<T> {
        T read(Row row) throws SQLException;
    }

    private final ResultSet results;

    Row(ResultSet results) {
        this.results = results;
    }

    public long asLong(String column) throws SQLException {
        return results.getLong(column);
    }

    public int asInt(String column) throws SQLException {
        return results.getInt(column);
    }

    public double asDouble(String column) throws SQLException {
        return results.getDouble(column);
    }

    public boolean is(String column) throws SQLException {
        return results.getBoolean(column);
    }

    public String text(String column) throws SQLException {
        return results.getString(column);
    }

    public byte[] bytes(String column) throws SQLException {
        return results.getBytes(column);
    }

    public Instant instant(String column) throws SQLException {
        return requireNonNull(instantOrNull(column), column);
    }

    public @Nullable Instant instantOrNull(String column) throws SQLException {
        OffsetDateTime at = results.getObject(column, OffsetDateTime.class);
        return at == null ? null : at.toInstant();
    }

    public <T> @Nullable T valueOrNull(String column, Class<T> type) throws SQLException {
        return results.getObject(column, type);
    }

    /** An array column with no null element. */
    public <T> List<T> list(String column, Class<T[]> type) throws SQLException {
        return List.of(type.cast(results.getArray(column).getArray()));
    }
}
