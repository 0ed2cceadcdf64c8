package onbai.platform.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A job to enqueue. The payload is stored as JSON. */
public record NewJob(
        String kind,
        Object payload,
        int priority,
        @Nullable Instant runAt,
        @Nullable String dedupeKey) {

    public static NewJob of(String kind, Object payload) {
        return new NewJob(kind, payload, 0, null, null);
    }

    public static <T> NewJob of(Class<? extends JobHandler<T>> handler, T payload) {
        return of(kindOf(handler), payload);
    }

    static String kindOf(Class<?> handler) {
        return handler.getAnnotation(JobKind.class).value();
    }

    /** Within a kind, the highest runs first, and then the oldest. The default is 0. */
    public NewJob withPriority(int priority) {
        return new NewJob(kind, payload, priority, runAt, dedupeKey);
    }

    public NewJob notBefore(Instant runAt) {
        return new NewJob(kind, payload, priority, runAt, dedupeKey);
    }

    /** No other job of this kind and key is added, until eight days after this one is done. */
    public NewJob once(String dedupeKey) {
        return new NewJob(kind, payload, priority, runAt, dedupeKey);
    }
}
