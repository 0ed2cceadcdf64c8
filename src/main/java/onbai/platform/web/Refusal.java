package onbai.platform.web;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request that is turned down, with a reason that its sender can act on. It becomes a page or a JSON problem. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A page on which the reader can lift a refusal, and the message that names it. */
    public record WayOut(String path, String labelKey) {}

    private final int status;
    private final String key;
    private final transient Object[] arguments;
    private final @Nullable Duration retryAfter;
    private transient @Nullable WayOut wayOut;
    private @Nullable String headingKey;

    /** {@code key} and {@code arguments} are as for {@link Language#text}. */
    public Refusal(int status, String key, Object... arguments) {
        this(status, null, key, arguments);
    }

    private Refusal(int status, @Nullable Duration retryAfter, String key, Object[] arguments) {
        super(null, null, false, false);
        this.status = status;
        this.retryAfter = retryAfter;
        this.key = key;
        this.arguments = arguments;
    }

    public static Refusal invalid(String key, Object... arguments) {
        return new Refusal(400, key, arguments);
    }

    /** A page answers this by sending the reader to sign in, and back afterwards. */
    public static Refusal signInFirst() {
        return new Refusal(401, "web.signInFirst");
    }

    /** As {@link #signInFirst}, for someone who expects their work to be saved. */
    public static Refusal sessionEnded() {
        return new Refusal(401, "web.sessionEnded");
    }

    public static Refusal forbidden() {
        return new Refusal(403, "web.forbidden");
    }

    public static Refusal notFound() {
        return new Refusal(404, "web.notFound");
    }

    /** The message gets the wait in seconds, minutes and hours, each rounded up. */
    public static Refusal untilLater(String key, Duration wait) {
        long seconds = Math.max(1, wait.plusMillis(999).toSeconds());
        return new Refusal(429, Duration.ofSeconds(seconds), key, new Object[] {
            seconds, (seconds + 59) / 60, (seconds + 3_599) / 3_600
        });
    }

    public static Refusal unavailable() {
        return new Refusal(503, Duration.ofSeconds(2), "web.unavailable", new Object[0]);
    }

    public Refusal leadingTo(String path, String labelKey) {
        wayOut = new WayOut(path, labelKey);
        return this;
    }

    /** For a refusal that is nobody's mistake. Its page has this heading, and shows no status code. */
    public Refusal headed(String key) {
        headingKey = key;
        return this;
    }

    @Nullable
    String headingKey() {
        return headingKey;
    }

    WayOut wayOut() {
        return wayOut == null ? new WayOut("/", "web.home") : wayOut;
    }

    public int status() {
        return status;
    }

    public List<Object> arguments() {
        return List.of(arguments);
    }

    public String key() {
        return key;
    }

    public @Nullable Duration retryAfter() {
        return retryAfter;
    }

    public String reason(Language language) {
        return language.text(key, arguments);
    }

    @Override
    public String getMessage() {
        return reason(Language.EN);
    }
}
