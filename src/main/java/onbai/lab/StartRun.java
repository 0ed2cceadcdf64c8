package onbai.lab;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import onbai.catalog.LiveItem;
import onbai.lab.experiments.Laboratory;
import onbai.lab.experiments.Setup;
import onbai.learning.practice.IdempotencyKey;
import onbai.people.account.Viewer;
import onbai.platform.jobs.Jobs;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import onbai.platform.web.Worker;
import org.jspecify.annotations.Nullable;

/** Queues a student's run, and waits for it. */
@Singleton
class StartRun {

    static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private static final Limit RUNS = new Limit("lab", 20, Duration.ofMinutes(1));
    private static final int MOST_WAITING = 200;
    private static final Pattern RUN_ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Laboratory laboratory;
    private final PerformRun performRun;
    private final Runs runs;
    private final RateLimiter limiter;
    private final Jobs jobs;

    StartRun(Laboratory laboratory, PerformRun performRun, Runs runs, RateLimiter limiter, Jobs jobs) {
        this.laboratory = laboratory;
        this.performRun = performRun;
        this.runs = runs;
        this.limiter = limiter;
        this.jobs = jobs;
    }

    /** Runs that share a key are one. Where nothing can run, the item is marked as done and there is no run. */
    Optional<Run> start(
            Viewer student,
            LiveItem item,
            @Nullable String prediction,
            Map<String, String> knobs,
            @Nullable String key) {
        IdempotencyKey.check(key);
        limiter.check(RUNS, Long.toString(student.id())).await().indefinitely();
        if (laboratory.obstacle().isPresent()) {
            performRun.markDone(student.id(), item);
            return Optional.empty();
        }
        Setup setup = Setup.read(laboratory.experiment(item), prediction, knobs);
        if (runs.waitsForAnother(student.id(), key)) {
            throw new Refusal(409, "lab.oneAtATime");
        } else if (jobs.depths().stream()
                .anyMatch(depth -> depth.kind().equals(PerformRun.KIND) && depth.waiting() >= MOST_WAITING)) {
            throw Refusal.unavailable();
        }
        Run run = runs.find(runs.add(student.id(), item, setup, key)).orElseThrow();
        if (run.item() != item.id()) {
            throw new Refusal(422, "practice.keyReused");
        }
        return Optional.of(run);
    }

    Run find(Viewer student, LiveItem item, String id) {
        return Optional.of(id)
                .filter(RUN_ID.asMatchPredicate())
                .map(UUID::fromString)
                .flatMap(runs::find)
                .filter(run -> run.account() == student.id() && run.item() == item.id())
                .orElseThrow(Refusal::notFound);
    }

    /** Holds no thread while it waits. The reply is made on a worker, from the run as it then stands. */
    Uni<Response> await(Run run, Duration longest, Function<Run, Response> reply) {
        return Uni.createFrom()
                .completionStage(jobs.whenEnded(run.job(), longest))
                .chain(() -> Worker.call(() -> reply.apply(runs.find(run.id()).orElseThrow(Refusal::notFound))));
    }
}
