package onbai.platform.web;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import java.util.function.Supplier;

/** Takes blocking work off the event loop, for routes that block only now and then. */
public final class Worker {
    private Worker() {}

    public static <T> Uni<T> call(Supplier<T> blocking) {
        return Uni.createFrom().item(blocking).runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }
}
