package onbai.authoring.publishing;

import io.quarkus.narayana.jta.QuarkusTransaction;
import java.util.function.Supplier;

/** A transaction that may outlast the usual minute, as the first publish of a large site does on a busy machine. */
final class LongTransaction {
    private static final int MOST_SECONDS = 15 * 60;

    private LongTransaction() {}

    static <T> T call(Supplier<T> work) {
        return QuarkusTransaction.joiningExisting().timeout(MOST_SECONDS).call(work::get);
    }
}
