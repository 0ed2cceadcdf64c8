package onbai.lab.experiments;

import com.google.common.hash.Hashing;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Deals requests to the real replicas in turn, and then by a hash of the address that a crowd shares. */
@Singleton
class BalancingExperiment extends Experiment {

    private static final Knob REQUESTS = new Knob("requests", 30, 120, 300);
    private static final Knob CROWD = new Knob("crowd", 0, 70, 100);

    BalancingExperiment() {
        super("balancing", REQUESTS, CROWD);
    }

    @Override
    public boolean spansReplicas() {
        return true;
    }

    @Override
    Findings run(Bench bench, Setup setup) {
        Peers.Fleet fleet = bench.peers().fleet(bench.keys());
        int requests = setup.of(REQUESTS);
        int crowd = requests * setup.of(CROWD) / 100;
        Arm hashed = arm("addressHash", fleet, requests, request -> {
            int address = request < crowd ? 0 : request;
            return Hashing.murmur3_32_fixed().hashInt(address).asInt();
        });
        Arm inTurn = arm("roundRobin", fleet, requests, request -> request);
        return Findings.of(hashed.headline(), new Comparison("load", List.of(inTurn, hashed), fleet.names()));
    }

    private static Arm arm(String strategy, Peers.Fleet fleet, int requests, IntUnaryOperator route) {
        var visit = new Visit(Visit.Action.READ, Visit.Store.NOWHERE, "");
        long[] served = new long[fleet.names().size()];
        fleet.send(Collections.nCopies(requests, visit), route)
                .forEach(reply -> served[fleet.names().indexOf(reply.replica())]++);
        return Arm.spread(strategy, served);
    }
}
