package onbai.platform.database;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.AgroalPoolInterceptor;
import io.quarkus.logging.Log;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;

/** Frees the threads and connections that wait for a frozen PostgreSQL, where TCP would wait for many minutes. */
@Singleton
public class SocketDeadline implements AgroalPoolInterceptor {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(15);
    private static final Duration LONGEST_WAIT_FOR_A_CONNECTION = Duration.ofSeconds(2);

    /** Looked up late, because the pool needs this bean first. */
    private final Instance<AgroalDataSource> pool;

    private volatile boolean enforced;

    SocketDeadline(Instance<AgroalDataSource> pool) {
        this.pool = pool;
    }

    /** For a site that has started. Migrations and commands take as long as they take. */
    public void enforce() {
        enforced = true;
        pool.get()
                .getConfiguration()
                .connectionPoolConfiguration()
                .setAcquisitionTimeout(LONGEST_WAIT_FOR_A_CONNECTION);
    }

    @Override
    public void onConnectionAcquire(Connection connection) {
        if (enforced) {
            try {
                connection.setNetworkTimeout(Runnable::run, (int) LONGEST_SILENCE.toMillis());
            } catch (SQLException closed) {
                Log.debug("The connection's first statement will fail too", closed);
            }
        }
    }
}
