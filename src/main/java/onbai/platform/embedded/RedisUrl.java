package onbai.platform.embedded;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.net.URL;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import onbai.platform.web.ServerUrl;
import org.jspecify.annotations.Nullable;

/**
 * One node, Sentinel or Cluster, in a single URL.
 *
 * @param nodes each as a URL of its own
 * @param primary the name under which Sentinel watches it
 * @param authority the PEM file of the authority to trust in place of the system's
 */
public record RedisUrl(
        String type,
        List<String> nodes,
        @Nullable String primary,
        @Nullable String authority) {

    private static final String LOGIN = "(?:(?:[\\w.~!$&'()*+;=:-]|%\\p{XDigit}{2})*+@)?";
    private static final Pattern NODE =
            Pattern.compile("(?:[\\p{Alnum}.-]+|\\[[\\p{XDigit}:]+])(?::(?<port>\\d{1,5}))?");
    private static final Pattern URL = Pattern.compile("(?<scheme>rediss?)(?:\\+(?<type>sentinel|cluster))?://"
            + "(?<login>" + LOGIN + ")(?<nodes>[^/?@]+)"
            + "(?:/(?<primary>[\\w.-]*[\\p{Alpha}][\\w.-]*))?(?<database>/\\d{1,5})?/?(?:\\?ca=(?<authority>.+))?");

    /** Empty if it has none of the forms. */
    public static Optional<RedisUrl> parse(String text) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            return Optional.empty();
        }
        String type = Optional.ofNullable(url.group("type")).orElse("standalone");
        String database = Strings.nullToEmpty(url.group("database"));
        List<String> places = Splitter.on(',').splitToList(url.group("nodes"));
        if (type.equals("sentinel") != (url.group("primary") != null)
                || (type.equals("standalone") && places.size() > 1)
                || (type.equals("cluster") && !database.isEmpty())
                || (url.group("authority") != null && !url.group("scheme").equals("rediss"))
                || !places.stream().allMatch(RedisUrl::isNode)) {
            return Optional.empty();
        }
        List<String> nodes = places.stream()
                .map(place -> type.equals("sentinel") && !place.matches(".*:\\d+") ? place + ":26379" : place)
                .map(place -> url.group("scheme") + "://" + url.group("login") + place + database)
                .toList();
        return Optional.of(new RedisUrl(type, nodes, url.group("primary"), url.group("authority")));
    }

    Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>();
        properties.put(Addresses.REDIS, String.join(",", nodes));
        properties.put("quarkus.redis.client-type", type);
        if (primary != null) {
            properties.put("quarkus.redis.master-name", primary);
        }
        if (authority != null) {
            properties.put("quarkus.redis.tls.trust-certificate-pem", "true");
            properties.put("quarkus.redis.tls.trust-certificate-pem.certs", authority);
        }
        return properties;
    }

    private static boolean isNode(String place) {
        Matcher node = NODE.matcher(place);
        return node.matches()
                && (node.group("port") == null || Integer.parseInt(node.group("port")) <= ServerUrl.LAST_PORT);
    }
}
