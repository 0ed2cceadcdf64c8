package onbai.platform.web;

import com.google.common.io.BaseEncoding;
import java.security.SecureRandom;

/** The part of an address that nobody can guess. */
public final class LinkCode {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final BaseEncoding TYPEABLE = BaseEncoding.base32().lowerCase();

    private LinkCode() {}

    /** 120 bits in 24 characters, with no 0 or 1 to mistake for a letter on paper. */
    public static String create() {
        byte[] bytes = new byte[15];
        RANDOM.nextBytes(bytes);
        return TYPEABLE.encode(bytes);
    }
}
