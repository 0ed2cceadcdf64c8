package onbai.learning.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.SecureRandom;
import onbai.catalog.LiveItem;
import onbai.people.account.Viewer;
import onbai.people.credential.Tokens;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Seeds. A variant is a seed on its way through the browser, signed so that a student cannot pick their numbers. */
@Singleton
public record Variants(Tokens tokens) {
    /** The seed of a page that everyone shares, and of an answer that names no variant. */
    static final long SHARED_SEED = 0;

    private static final int SIGNATURE_LENGTH = 24;

    private static final SecureRandom RANDOM = new SecureRandom();

    public long freshSeed(LiveItem item) {
        return item.showingFrom(RANDOM.nextLong()).seed();
    }

    /** The same each time, so that reloading a lesson does not change the numbers. */
    long firstSeed(LiveItem item, Viewer learner) {
        long start =
                tokens.keyedHash("first seed " + learner.id() + " " + item.id()).asLong();
        return item.showingFrom(start).seed();
    }

    /** It holds while the item's {@code Given:} lines do, so a fixed typo does not void it. */
    String sign(LiveItem item, long seed) {
        String signed = "variant " + item.id() + " " + seed + " "
                + item.content().field("given").markdown();
        return seed + "." + tokens.keyedHash(signed).toString().substring(0, SIGNATURE_LENGTH);
    }

    public long seedOf(LiveItem item, @Nullable String variant) {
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
}
