package onbai.people.account;

import com.google.common.net.InetAddresses;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HexFormat;
import java.util.regex.Pattern;
import onbai.platform.web.Language;
import org.jspecify.annotations.Nullable;

/** Where a sign-up or a sign-in comes from, as far as the request tells. */
public record Origin(
        String address,
        String device,
        @Nullable String browserMark,
        @Nullable String zone,
        Language language) {
    private static final int IPV6_NETWORK_BYTES = 8;
    private static final Pattern BRACKETS_AND_SCOPE = Pattern.compile("[\\[\\]]|%.*");

    /** One subscriber gets a whole /64 of IPv6 addresses, so they count as one. */
    static String network(String host) {
        String address = BRACKETS_AND_SCOPE.matcher(host).replaceAll("");
        if (!InetAddresses.isInetAddress(address)) {
            return host;
        }
        InetAddress parsed = InetAddresses.forString(address);
        return parsed instanceof Inet6Address
                ? HexFormat.of().formatHex(parsed.getAddress(), 0, IPV6_NETWORK_BYTES)
                : parsed.getHostAddress();
    }
}
