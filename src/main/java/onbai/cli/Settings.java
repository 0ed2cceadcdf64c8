package onbai.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.primitives.Doubles;
import java.net.URLDecoder;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.platform.embedded.Addresses;
import onbai.platform.embedded.Login;
import org.jspecify.annotations.Nullable;

/** The ONBAI_* variables. An empty one counts as unset. No error quotes a URL, which may hold a password. */
final class Settings {
    // Not java.net.URI, which rejects the underscores that container names often have.
    private static final String SERVER = "(?:[\\w.-]+|\\[[\\p{XDigit}:]+])(?::(?<port>\\d{1,5}))?";
    private static final String ESCAPED = "(?:[^%@:/\\s]|%\\p{XDigit}{2})*+";
    private static final String LOGIN = "(?:(?<user>" + ESCAPED + ")(?::(?<password>" + ESCAPED + "))?@)";
    private static final Pattern DATABASE =
            Pattern.compile("postgres(?:ql)?://" + LOGIN + "(?<place>" + SERVER + "/[^/?]+(?:\\?.*)?)");
    private static final Pattern REDIS = Pattern.compile("rediss?://" + LOGIN + "?" + SERVER + "(?:/\\d*)?");
    private static final String ESCAPING = ", with any % @ : / in a password written as %25 %40 %3A %2F.";

    private final Map<String, String> environment;

    Settings(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Checks every setting, and returns the servers that they name. */
    Addresses externalServers() {
        checkLimitsScale();
        return new Addresses(database(), redis());
    }

    private @Nullable Login database() {
        Matcher url = url("ONBAI_DATABASE_URL", DATABASE, "postgres://user:password@host:port/db");
        return url == null
                ? null
                : new Login(
                        "jdbc:postgresql://" + url.group("place"), unescape(url, "user"), unescape(url, "password"));
    }

    private @Nullable String redis() {
        Matcher url = url("ONBAI_REDIS_URL", REDIS, "redis://host:port or redis://:password@host:port");
        return url == null ? null : url.group();
    }

    private void checkLimitsScale() {
        String text = value("ONBAI_LIMITS_SCALE");
        Double scale = Doubles.tryParse(text);
        if (!text.isEmpty() && (scale == null || !Double.isFinite(scale) || scale <= 0)) {
            throw Failure.wrongUsage(
                    "ONBAI_LIMITS_SCALE must be a number above 0, such as 0.5 or 100, not " + text + ".");
        }
    }

    private @Nullable Matcher url(String name, Pattern pattern, String example) {
        if (value(name).isEmpty()) {
            return null;
        }
        Matcher url = pattern.matcher(value(name));
        if (!url.matches() || (url.group("port") != null && Integer.parseInt(url.group("port")) > Listener.LAST_PORT)) {
            throw Failure.wrongUsage(name + " must look like " + example + ESCAPING);
        }
        return url;
    }

    private String value(String name) {
        return environment.getOrDefault(name, "").strip();
    }

    private static String unescape(Matcher url, String part) {
        return URLDecoder.decode(Strings.nullToEmpty(url.group(part)).replace("+", "%2B"), UTF_8);
    }
}
