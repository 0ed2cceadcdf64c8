package onbai.people.credential;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.platform.cache.Workers;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator.FixedBlockPool;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;

/** Argon2id at OWASP's setting: 19 MiB, two passes, one lane. */
@Singleton
public class Passwords {
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final Pattern STORED =
            Pattern.compile("\\$argon2id\\$v=19\\$m=(?<memory>\\d+),t=(?<passes>\\d+),p=1\\$(?<salt>[^$]+)\\$.+");
    private static final String DECOY =
            "$argon2id$v=19$m=" + MEMORY_KIB + ",t=" + PASSES + ",p=1$" + "A".repeat(22) + "$none";

    /** Half of the cores stay free for lessons, and hashing never holds more than 76 MiB. */
    private static final int AT_ONCE =
            Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));

    /** Used again by each hash. As garbage, it would stop every lesson for a full collection many times a second. */
    private static final FixedBlockPool MEMORY = new FixedBlockPool(AT_ONCE * (MEMORY_KIB + 8));

    private static final int MOST_WAITING = 600;

    /** The tests lower it, since they make thousands of accounts. A stored hash names its own. */
    @ConfigMapping(prefix = "onbai.passwords")
    public interface Settings {
        @WithDefault("" + MEMORY_KIB)
        int memoryKib();
    }

    private final int memoryKib;
    private final Workers hashers;
    private final Workers readers;

    Passwords(Vertx vertx, Settings settings) {
        memoryKib = settings.memoryKib();
        hashers = new Workers(vertx, "passwords", AT_ONCE, MOST_WAITING);
        readers = new Workers(vertx, "password-forms", 4, MOST_WAITING);
    }

    /** Routes run the use cases that hash through here, so a class that signs in together holds no request threads. */
    public <T> Uni<T> inTurn(Supplier<T> useCase) {
        return hashers.run(useCase);
    }

    /** As {@link #matches}, in turn, for a thread that may wait. */
    public boolean awaitMatch(String password, String hash) {
        return inTurn(() -> matches(password, hash)).await().indefinitely();
    }

    /** For what those routes read before or after, which a full queue must not hold up or refuse. */
    public <T> Uni<T> outOfTurn(Supplier<T> lookUp) {
        return readers.run(lookUp);
    }

    public String hash(String password) {
        return hash(password, memoryKib);
    }

    public static String hash(String password, int memoryKib) {
        byte[] salt = new byte[SALT_BYTES];
        RANDOM.nextBytes(salt);
        return encode(password, memoryKib, PASSES, salt);
    }

    /** Does the same work without a hash as with one, so that its time does not tell who has an account. */
    public static boolean matches(String password, @Nullable String hash) {
        Matcher stored = STORED.matcher(hash == null ? DECOY : hash);
        if (!stored.matches()) {
            return false;
        }
        String tried = encode(
                password,
                Integer.parseInt(stored.group("memory")),
                Integer.parseInt(stored.group("passes")),
                Base64.getDecoder().decode(stored.group("salt")));
        return MessageDigest.isEqual(tried.getBytes(UTF_8), stored.group().getBytes(UTF_8)) && hash != null;
    }

    /** In the PHC string format, which other Argon2 libraries read too. */
    private static String encode(String password, int memoryKib, int passes, byte[] salt) {
        var argon2 = new Argon2BytesGenerator();
        argon2.init(new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
                .withMemoryAsKB(memoryKib)
                .withIterations(passes)
                .withSalt(salt)
                .withBlockPool(MEMORY)
                .build());
        byte[] hash = new byte[HASH_BYTES];
        argon2.generateBytes(password.getBytes(UTF_8), hash);
        Base64.Encoder text = Base64.getEncoder().withoutPadding();
        return "$argon2id$v=19$m=" + memoryKib + ",t=" + passes + ",p=1$" + text.encodeToString(salt) + "$"
                + text.encodeToString(hash);
    }
}
