package onbai.platform.lti;

import com.google.common.base.Ascii;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import onbai.platform.web.Refusal;

/** The scheme, host and port of an LMS's addresses. */
public final class Origins {
    static final int LONGEST_URL = 1_000;

    private static final Map<String, Integer> USUAL_PORTS = Map.of("http", 80, "https", 443);

    private Origins() {}

    /** As a browser writes it. Nothing for what is no web address. */
    public static Optional<String> of(String url) {
        try {
            var uri = new URI(url);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            Integer usual = USUAL_PORTS.get(scheme);
            if (usual == null || uri.getHost() == null || uri.getUserInfo() != null || url.length() > LONGEST_URL) {
                return Optional.empty();
            }
            String port = uri.getPort() < 0 || uri.getPort() == usual ? "" : ":" + uri.getPort();
            return Optional.of(scheme + "://" + uri.getHost().toLowerCase(Locale.ROOT) + port);
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    /** Over plain HTTP anyone on the way could swap the LMS's keys, so only this machine may use it. */
    static String secure(String url) {
        return of(url).filter(origin -> origin.startsWith("https:") || isLoopback(origin))
                .orElseThrow(() -> Refusal.invalid("lms.badAddress", Ascii.truncate(url, 100, "…")));
    }

    private static boolean isLoopback(String origin) {
        try {
            return InetAddress.getByName(URI.create(origin).getHost()).isLoopbackAddress();
        } catch (UnknownHostException unknown) {
            return false;
        }
    }
}
