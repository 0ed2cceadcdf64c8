package onbai.lab.experiments;

import com.google.common.util.concurrent.Futures;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Refusal;

/** Requests come three times as fast as they can be served. Each defence guards a server of its own. */
@Singleton
class OverloadExperiment extends Experiment {

    private static final Knob REQUESTS = new Knob("requests", 20, 40, 60);
    private static final Knob ALLOWANCE = new Knob("allowance", 2, 5, 20);
    private static final int ARRIVAL_MILLIS = 10;
    private static final int SERVICE_MILLIS = 30;
    private static final int REFILL_MILLIS = 40;

    /** Takes the time, the bucket's size and the milliseconds that a token costs. The level is in milliseconds too. */
    private static final String TAKE_TOKEN = """
            local last, full = redis.call('hmget', KEYS[1], 'level', 'at'), ARGV[2] * ARGV[3]
            local level = math.min(full, (last[1] or full) + ARGV[1] - (last[2] or 0))
            local taken = level >= tonumber(ARGV[3]) and 1 or 0
            redis.call('hset', KEYS[1], 'level', level - taken * ARGV[3], 'at', ARGV[1])
            redis.call('pexpire', KEYS[1], ARGV[4])
            return taken""";

    /** {@code admits} is given a request's time of arrival, in milliseconds. */
    private record Defence(String strategy, IntPredicate admits, int mostWaiting) {}

    private final RateLimiter limiter;

    OverloadExperiment(RateLimiter limiter) {
        super("overload", REQUESTS, ALLOWANCE);
        this.limiter = limiter;
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        int requests = setup.of(REQUESTS);
        int allowance = setup.of(ALLOWANCE);
        Keys keys = bench.keys();
        var window = new Limit("lab-window", allowance, Keys.LIFE);
        IntPredicate hasToken =
                at -> keys.eval(TAKE_TOKEN, "bucket", at, allowance, REFILL_MILLIS, Keys.LIFE.toMillis())
                        .equals("1");
        List<Defence> defences = List.of(
                new Defence("noLimit", at -> true, requests),
                new Defence("bucket", hasToken, requests),
                new Defence("window", at -> isWithin(window, keys.prefix()), requests),
                new Defence("queue", at -> true, allowance));
        bench.rows().connect();
        List<Arm> arms = Bench.atOnce(defences.size(), i -> arm(defences.get(i), requests, bench.rows()));
        return Findings.of(arms.get(1).headline(), new Comparison("accepted", arms, List.of()));
    }

    private boolean isWithin(Limit limit, String subject) {
        return limiter.check(limit, subject)
                .replaceWith(true)
                .onFailure(Refusal.class)
                .recoverWithItem(false)
                .await()
                .indefinitely();
    }

    private static Arm arm(Defence defence, int requests, Rows rows) {
        var queue = new ArrayBlockingQueue<Runnable>(defence.mostWaiting());
        var server = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, queue);
        try {
            List<Future<Long>> accepted = new ArrayList<>();
            long started = System.nanoTime();
            for (int at = 0; at < requests * ARRIVAL_MILLIS; at += ARRIVAL_MILLIS) {
                Bench.pause(Duration.ofMillis(at - Bench.millisSince(started)));
                long arrived = System.nanoTime();
                if (defence.admits().test(at) && queue.remainingCapacity() > 0) {
                    accepted.add(server.submit(() -> {
                        rows.slowQuery(SERVICE_MILLIS);
                        return Bench.millisSince(arrived);
                    }));
                }
            }
            return Arm.of(defence.strategy())
                    .with("accepted", accepted.size())
                    .with("refused", requests - accepted.size())
                    .withP95(accepted.stream().map(Futures::getUnchecked).toList());
        } finally {
            server.shutdownNow();
        }
    }
}
