package onbai.learning.record;

import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** The key by which a repeated answer of any type counts once. */
public final class IdempotencyKey {

    private static final int MAX_LENGTH = 255;

    private IdempotencyKey() {}

    public static void check(@Nullable String key) {
        if (key != null && (key.isEmpty() || key.length() > MAX_LENGTH)) {
            throw Refusal.invalid("practice.keyLength", MAX_LENGTH);
        }
    }

    public static Refusal usedForSomethingElse() {
        return new Refusal(422, "practice.keyReused");
    }
}
