package onbai.people.account;

import jakarta.inject.Singleton;

/** For a replica that warms up: a token that goes through the whole session check, and signs nobody in. */
@Singleton
public class UnknownSession {
    private final Tokens tokens;

    UnknownSession(Tokens tokens) {
        this.tokens = tokens;
    }

    public String token() {
        return tokens.create();
    }
}
