package onbai.lab.experiments;

import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Users sign in, browse and sign out across the real replicas, and then each old token is tried once more. */
@Singleton
class SessionsExperiment extends Experiment {

    private static final Knob USERS = new Knob("users", 2, 10, 20);
    private static final Knob PAGES = new Knob("pages", 1, 6, 6);

    SessionsExperiment() {
        super("sessions", USERS, PAGES);
    }

    @Override
    public boolean spansReplicas() {
        return true;
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        Peers.Fleet fleet = bench.peers().fleet(bench.keys());
        Arm memory = arm("memory", Visit.Store.MEMORY, 1, fleet, setup);
        return Findings.of(
                memory.headline(),
                Comparison.of(
                        "signOuts",
                        memory,
                        arm("sticky", Visit.Store.MEMORY, 0, fleet, setup),
                        arm("redis", Visit.Store.REDIS, 1, fleet, setup),
                        arm("jwt", Visit.Store.JWT, 1, fleet, setup)));
    }

    /** Each request of a user goes {@code stride} replicas further than their last: 1 is round robin, and 0 sticks. */
    private static Arm arm(String strategy, Visit.Store store, int stride, Peers.Fleet fleet, Setup setup) {
        int users = setup.of(USERS);
        int pages = setup.of(PAGES);
        List<String> tokens =
                fleet
                        .send(Collections.nCopies(users, new Visit(Visit.Action.SIGN_IN, store, "")), user -> user)
                        .stream()
                        .map(Visit.Reply::token)
                        .toList();
        List<Visit.Reply> browsing =
                fleet.send(visits(Visit.Action.READ, store, tokens, pages), i -> i % users + stride * (1 + i / users));
        fleet.send(visits(Visit.Action.SIGN_OUT, store, tokens, 1), user -> user + stride * (1 + pages));
        // A thief does best at the replica that issued the token.
        List<Visit.Reply> replayed = fleet.send(visits(Visit.Action.READ, store, tokens, 1), user -> user);
        List<Long> nanos = browsing.stream().map(Visit.Reply::nanos).sorted().toList();
        return Arm.of(strategy)
                .with("signOuts", browsing.size() - accepted(browsing))
                .with("revokedUses", accepted(replayed))
                .with("checkMicros", Math.round(nanos.get(nanos.size() / 2) / 1e3))
                .with("bytes", tokens.get(0).length());
    }

    private static List<Visit> visits(Visit.Action action, Visit.Store store, List<String> tokens, int each) {
        return IntStream.range(0, tokens.size() * each)
                .mapToObj(i -> new Visit(action, store, tokens.get(i % tokens.size())))
                .toList();
    }

    private static long accepted(List<Visit.Reply> replies) {
        return replies.stream().filter(reply -> !reply.token().isEmpty()).count();
    }
}
