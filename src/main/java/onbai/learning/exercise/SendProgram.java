package onbai.learning.exercise;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import onbai.catalog.LiveItem;
import onbai.learning.practice.IdempotencyKey;
import onbai.people.account.Viewer;
import onbai.platform.jobs.Jobs;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;
import onbai.platform.web.Worker;
import org.jspecify.annotations.Nullable;

/** Queues a learner's program, and waits for its report. */
@Singleton
class SendProgram {
    static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
    static final int MOST_WAITING = 100;

    /** With this many on the site, each student may have one, so that nobody's flood shuts out the others. */
    static final int CROWDED = 2_000;

    private static final Limit RUNS = new Limit("code", 60, Duration.ofMinutes(1));

    private final Runs runs;
    private final Exercises exercises;
    private final Languages languages;
    private final RateLimiter limiter;
    private final Jobs jobs;

    SendProgram(Runs runs, Exercises exercises, Languages languages, RateLimiter limiter, Jobs jobs) {
        this.runs = runs;
        this.exercises = exercises;
        this.languages = languages;
        this.limiter = limiter;
        this.jobs = jobs;
    }

    /** Runs that share a key are one. */
    Run send(Viewer learner, LiveItem item, Run.Purpose purpose, Program program, @Nullable String key) {
        IdempotencyKey.check(key);
        if (!languages.offered(exercises.of(item)).contains(program.toolchain())) {
            throw Refusal.invalid("exercise.notOffered", program.toolchain().title());
        }
        limiter.check(RUNS, Long.toString(learner.id())).await().indefinitely();
        if (purpose == Run.Purpose.TRIAL) {
            runs.forgetOldTrials(learner.id());
        }
        Runs.Backlog backlog = runs.backlog(learner.id());
        boolean room = backlog.own() < (backlog.all() < CROWDED ? MOST_WAITING : 1);
        // Whoever has runs waiting goes behind those who have none.
        Optional<Run> added =
                room ? runs.add(learner.id(), item, purpose, program, -backlog.own(), key) : Optional.empty();
        Run run = added.or(() -> runs.withKey(learner.id(), key))
                .orElseThrow(
                        () -> room ? Refusal.unavailable() : new Refusal(429, "exercise.queueFull", backlog.own()));
        if (run.item() != item.id() || run.purpose() != purpose) {
            throw new Refusal(422, "practice.keyReused");
        }
        return run;
    }

    Run find(Viewer learner, LiveItem item, long id) {
        return runs.find(id)
                .filter(run -> run.account() == learner.id() && run.item() == item.id())
                .orElseThrow(Refusal::notFound);
    }

    /** Holds no thread while it waits. The reply is made on a worker, from the run as it then stands. */
    <T> Uni<T> await(Run run, Duration longest, Function<Run, T> reply) {
        return Uni.createFrom()
                .completionStage(jobs.whenEnded(run.job(), longest))
                .chain(ended -> Worker.call(() -> reply.apply(reread(run, ended))));
    }

    private Run reread(Run run, boolean jobEnded) {
        Run now = runs.find(run.id()).orElseThrow(Refusal::notFound);
        if (jobEnded && now.isWaiting()) {
            runs.lose(run.id()); // An admin discarded its job.
            return reread(run, false);
        }
        return now;
    }
}
