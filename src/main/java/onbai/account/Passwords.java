package onbai.account;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.util.function.Supplier;
import onbai.platform.cache.Workers;
import org.jspecify.annotations.Nullable;

/** Argon2id at OWASP's setting: 19 MiB, two passes, one lane. */
@Singleton
class Passwords {
    private static final Argon2Function ARGON2ID = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);
    private static final int SALT_BYTES = 16;
    private static final String DECOY = hash("of no account");

    /** Half of the cores stay free for lessons, and hashing never holds more than 76 MiB. */
    private static final int AT_ONCE =
            Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    private static final int MOST_WAITING = 600;

    private final Workers hashers;

    Passwords(Vertx vertx) {
        hashers = new Workers(vertx, "passwords", AT_ONCE, MOST_WAITING);
    }

    /** Every use case that hashes runs through here, so a class that signs in together holds no request threads. */
    <T> Uni<T> inTurn(Supplier<T> useCase) {
        return hashers.run(useCase);
    }

    static String hash(String password) {
        return Password.hash(password).addRandomSalt(SALT_BYTES).with(ARGON2ID).getResult();
    }

    /** Does the same work without a hash as with one, so that its time does not tell who has an account. */
    static boolean matches(String password, @Nullable String hash) {
        String stored = hash == null ? DECOY : hash;
        return Password.check(password, stored).with(Argon2Function.getInstanceFromHash(stored)) && hash != null;
    }
}
