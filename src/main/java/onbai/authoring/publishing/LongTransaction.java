package onbai.authoring.publishing;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import onbai.platform.database.Sql;

/** A transaction that may outlast the usual minute, as the first publish of a large site does on a busy machine. */
@Singleton
public record LongTransaction(Sql sql) {
    private static final int MOST_SECONDS = 15 * 60;

    public <T> T call(Supplier<T> work) {
        return QuarkusTransaction.joiningExisting().timeout(MOST_SECONDS).call(work::get);
    }

    /** Takes back whatever the work wrote: a plan is made only after mending what it rests on. */
    <T> T dryRun(Supplier<T> work) {
        return call(() -> {
            sql.update("savepoint dry_run").execute();
            T result = work.get();
            sql.update("rollback to savepoint dry_run").execute();
            return result;
        });
    }
}
