package onbai.learning.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.stream.LongStream;
import onbai.catalog.LiveItem;
import onbai.people.account.Viewer;
import onbai.platform.database.Sql;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Seeds. A variant is a seed on its way through the browser, signed so that a student cannot pick their numbers. */
@Startup
@Singleton
public class Variants {
    /** The seed of a page that everyone shares, and of an answer that names no variant. */
    static final long SHARED_SEED = 0;

    private static final int MOST_DRAWS = 1_000;
    private static final int SIGNATURE_LENGTH = 24;

    private final SecureRandom random = new SecureRandom();
    private final HashFunction hmac;

    Variants(Sql sql) {
        hmac = Hashing.hmacSha256(
                sql.query("select secret from signing_key").mapTo(byte[].class).one());
    }

    public long freshSeed(LiveItem item) {
        return usable(item, random.nextLong());
    }

    /** The same each time, so that reloading a lesson does not change the numbers. */
    long firstSeed(LiveItem item, Viewer learner) {
        return usable(item, hash("first seed " + learner.id() + " " + item.id()).asLong());
    }

    /** It holds while the item's {@code Given:} lines do, so a fixed typo does not void it. */
    String sign(LiveItem item, long seed) {
        String signed = "variant " + item.id() + " " + seed + " "
                + item.content().field("given").markdown();
        return seed + "." + hash(signed).toString().substring(0, SIGNATURE_LENGTH);
    }

    long seedOf(LiveItem item, @Nullable String variant) {
        if (variant == null) {
            if (item.showing(SHARED_SEED).drawsNumbers()) {
                throw Refusal.invalid("practice.needsVariant");
            }
            return SHARED_SEED;
        }
        Long seed = Longs.tryParse(variant.substring(0, Math.max(0, variant.indexOf('.'))));
        if (seed == null
                || !MessageDigest.isEqual(sign(item, seed).getBytes(UTF_8), variant.getBytes(UTF_8))
                || !item.showing(seed).canBeAsked()) {
            throw Refusal.invalid("practice.staleVariant");
        }
        return seed;
    }

    /** {@code check} tries only some draws, so a rare one may still divide by zero. */
    private static long usable(LiveItem item, long start) {
        return LongStream.iterate(start, seed -> seed + 1)
                .limit(MOST_DRAWS)
                .filter(seed -> item.showing(seed).canBeAsked())
                .findFirst()
                .orElseThrow();
    }

    private HashCode hash(String text) {
        return hmac.hashString(text, UTF_8);
    }
}
