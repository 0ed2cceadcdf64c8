package onbai.platform.embedded;

import java.security.SecureRandom;
import java.util.HexFormat;

final class Passwords {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Passwords() {}

    /** 192 random bits in hex, which needs no escaping in a URL or a configuration file. */
    static String generate() {
        byte[] bytes = new byte[24];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
