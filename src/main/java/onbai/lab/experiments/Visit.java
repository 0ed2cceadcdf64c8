package onbai.lab.experiments;

import java.util.List;

/** One simulated request to a replica. {@code token} is empty until its user has signed in. */
record Visit(Action action, Store store, String token) {

    enum Action {
        SIGN_IN,
        READ,
        SIGN_OUT
    }

    /** Where the session is kept. */
    enum Store {
        NOWHERE,
        MEMORY,
        REDIS,
        JWT
    }

    /** {@code token} is empty unless the replica found, or has just made, a session. */
    record Reply(String replica, String token, long nanos) {}

    /** What one replica is asked to serve, in order. {@code prefix} is that of the run's keys. */
    record Batch(String prefix, String secret, String replyKey, List<Visit> visits) {}

    record Replies(List<Reply> replies) {}
}
