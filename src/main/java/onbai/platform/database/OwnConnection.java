package onbai.platform.database;

import io.quarkus.logging.Log;
import jakarta.enterprise.context.Dependent;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** A connection outside the pool, for one background thread that a rush of requests must not starve. */
@Dependent
public class OwnConnection {
    private static final int NETWORK_TIMEOUT_SECONDS = 2;

    private final PGSimpleDataSource source = new PGSimpleDataSource();
    private @Nullable Connection connection;

    OwnConnection(
            @ConfigProperty(name = "quarkus.datasource.jdbc.url") String url,
            @ConfigProperty(name = "quarkus.datasource.username") Optional<String> user,
            @ConfigProperty(name = "quarkus.datasource.password") Optional<String> password) {
        source.setUrl(url);
        user.ifPresent(source::setUser);
        password.ifPresent(source::setPassword);
        source.setConnectTimeout(NETWORK_TIMEOUT_SECONDS);
        source.setSocketTimeout(NETWORK_TIMEOUT_SECONDS);
    }

    /** The name shows in {@code pg_stat_activity}. */
    public OwnConnection named(String name) {
        source.setApplicationName(name);
        return this;
    }

    /** Connects if need be. After any failure, call {@link #drop}. */
    public Connection get() throws SQLException {
        if (connection == null) {
            connection = source.getConnection();
        }
        return connection;
    }

    public void drop() {
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException e) {
            Log.debug("A broken connection did not close", e);
        }
        connection = null;
    }
}
