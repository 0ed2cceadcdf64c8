package onbai.platform.ratelimit;

import java.time.Duration;

/**
 * At most {@code count} uses by one subject, in a window of length {@code per} that opens with the first use.
 *
 * @param message the key of its refusal, which gets the wait in seconds, minutes and hours
 */
public record Limit(String name, int count, Duration per, String message) {
    public Limit(String name, int count, Duration per) {
        this(name, count, per, "web.tooOften");
    }
}
