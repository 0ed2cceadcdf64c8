package onbai.platform.web;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.net.InetSocketAddress;
import java.util.List;

/** The proxies whose word is taken for where a request came from. */
public final class Proxies {
    private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(", ")).omitEmptyStrings();

    private final List<IpSubnetFilterRule> networks;

    /**
     * Takes addresses and networks such as {@code 10.0.0.0/8}.
     *
     * @throws IllegalArgumentException if one is neither
     */
    public Proxies(String setting) {
        networks = words(setting).stream().map(Proxies::network).toList();
    }

    public static List<String> words(String list) {
        return WORDS.splitToList(list);
    }

    boolean include(String address) {
        if (networks.isEmpty() || !InetAddresses.isInetAddress(address)) {
            return false;
        }
        var host = new InetSocketAddress(InetAddresses.forString(address), 0);
        return networks.stream().anyMatch(network -> network.matches(host));
    }

    /** Each proxy appends its own caller, so all that stands before the last stranger is that stranger's invention. */
    String client(String peer, List<String> forwardedFor) {
        List<String> hops = words(String.join(",", forwardedFor));
        String client = peer;
        for (int hop = hops.size() - 1; hop >= 0 && include(client); hop--) {
            // Some balancers add the port, which would make every connection a new client.
            client = hops.get(hop).replaceFirst("^([\\d.]+):\\d+$|^\\[(.*)](?::\\d+)?$", "$1$2");
        }
        return client;
    }

    private static IpSubnetFilterRule network(String word) {
        int slash = word.indexOf('/');
        var address = InetAddresses.forString(slash < 0 ? word : word.substring(0, slash));
        int bits = slash < 0 ? address.getAddress().length * Byte.SIZE : Integer.parseInt(word.substring(slash + 1));
        return new IpSubnetFilterRule(address, bits, IpFilterRuleType.ACCEPT);
    }
}
