package onbai.faults;

import java.io.UncheckedIOException;
import java.net.http.HttpHeaders;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import onbai.testing.Client.Reply;

/** What a class met during one fault. */
final class Tally {
    final AtomicInteger requests = new AtomicInteger();
    final Queue<String> failures = new ConcurrentLinkedQueue<>();
    final AtomicLong slowestMillis = new AtomicLong();
    final AtomicLong slowestSignInOrOutMillis = new AtomicLong();
    final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    final AtomicInteger signedOut = new AtomicInteger();
    final AtomicInteger staleViews = new AtomicInteger();
    final AtomicInteger revokedRefused = new AtomicInteger();
    final AtomicInteger revokedAccepted = new AtomicInteger();

    Reply request(Supplier<Reply> call) {
        return time(call, slowestMillis);
    }

    Reply signInOrOut(Supplier<Reply> call) {
        return time(call, slowestSignInOrOutMillis);
    }

    /** A broken connection has status 0. The caller judges a 401. */
    private Reply time(Supplier<Reply> call, AtomicLong slowest) {
        long started = System.nanoTime();
        Reply reply;
        try {
            reply = call.get();
        } catch (UncheckedIOException broken) {
            reply = new Reply(0, HttpHeaders.of(Map.of(), (name, value) -> true), broken.getMessage());
        }
        slowest.accumulateAndGet((System.nanoTime() - started) / 1_000_000, Math::max);
        requests.incrementAndGet();
        if (reply.status() / 100 != 2 && reply.status() != 401) {
            failures.add(reply.status() + " " + reply.body());
        }
        return reply;
    }
}
