package onbai.people.account;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** Ends one session, on every replica. */
@Singleton
class SignOut {
    private final Tokens tokens;
    private final Sessions sessions;
    private final Revocations revocations;

    SignOut(Tokens tokens, Sessions sessions, Revocations revocations) {
        this.tokens = tokens;
        this.sessions = sessions;
        this.revocations = revocations;
    }

    /** Blocks for the write. It waits even if the session is gone: the request that ended it may still be waiting. */
    Uni<Void> run(@Nullable String token) {
        if (token == null || !tokens.isSession(token)) {
            return Uni.createFrom().voidItem();
        }
        sessions.end(token);
        return revocations.inForce();
    }
}
