package onbai.platform.jobs;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The callers on this replica that wait for a job to end. */
@Singleton
class Endings {
    private final SetMultimap<Long, CompletableFuture<Boolean>> waiting =
            Multimaps.synchronizedSetMultimap(HashMultimap.create());

    CompletableFuture<Boolean> expect(long id, Duration longest) {
        var ended = new CompletableFuture<Boolean>();
        waiting.put(id, ended);
        var unused = ended.whenComplete((result, failure) -> waiting.remove(id, ended));
        return ended.completeOnTimeout(false, longest.toMillis(), TimeUnit.MILLISECONDS);
    }

    void announce(long id) {
        waiting.removeAll(id).forEach(ended -> ended.complete(true));
    }
}
