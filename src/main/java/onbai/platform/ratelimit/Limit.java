package onbai.platform.ratelimit;

import java.time.Duration;

/** At most {@code count} uses by one subject, in a window of length {@code per} that opens with the first use. */
public record Limit(String name, int count, Duration per) {}
