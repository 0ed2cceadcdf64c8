package onbai.platform.lti;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An LTI platform, and the site's registration with it.
 *
 * @param address the origin at which its people use it
 */
public record Lms(
        long id,
        String address,
        String issuer,
        String clientId,
        List<String> deployments,
        String loginUrl,
        String tokenUrl,
        String keysUrl) {

    public String name() {
        return address.substring(address.indexOf("//") + 2);
    }

    /** Whether the site may call this address. */
    boolean serves(String url) {
        return Origins.of(url)
                .filter(origin -> Stream.of(address, tokenUrl, keysUrl)
                        .anyMatch(own -> Origins.of(own).equals(Optional.of(origin))))
                .isPresent();
    }
}
