package onbai.people.credential;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import onbai.platform.database.Sql;

/** Random secrets that carry the site's signature, so that a made-up one is turned away without a look-up. */
@Startup
@Singleton
public class Tokens {
    /** Starts the token of a script. It is part of what is hashed, so a token cannot shed it. */
    public static final String API_PREFIX = "onbai_api_";

    private static final Base64.Encoder TEXT = Base64.getUrlEncoder().withoutPadding();
    private static final int RANDOM_BYTES = 24;
    private static final int RANDOM_CHARACTERS = RANDOM_BYTES * 4 / 3;
    private static final int SIGNATURE_CHARACTERS = 22;

    private final SecureRandom random = new SecureRandom();
    private final HashFunction hmac;

    Tokens(Sql sql) {
        hmac = Hashing.hmacSha256(
                sql.query("select secret from signing_key").mapTo(byte[].class).one());
    }

    public String create() {
        byte[] bytes = new byte[RANDOM_BYTES];
        random.nextBytes(bytes);
        String secret = TEXT.encodeToString(bytes);
        return secret + signature(secret);
    }

    public boolean isOurs(String token) {
        return token.length() == RANDOM_CHARACTERS + SIGNATURE_CHARACTERS
                && isSignature(token.substring(RANDOM_CHARACTERS), token.substring(0, RANDOM_CHARACTERS));
    }

    /** As {@link #isOurs}, for the token of a sign-in or of a script. */
    public boolean isSession(String token) {
        return isOurs(token.startsWith(API_PREFIX) ? token.substring(API_PREFIX.length()) : token);
    }

    public String signature(String text) {
        return TEXT.encodeToString(keyedHash(text).asBytes()).substring(0, SIGNATURE_CHARACTERS);
    }

    /** Only this site can work it out. */
    public HashCode keyedHash(String text) {
        return hmac.hashString(text, UTF_8);
    }

    public boolean isSignature(String claimed, String text) {
        return MessageDigest.isEqual(signature(text).getBytes(UTF_8), claimed.getBytes(UTF_8));
    }

    /** All that the stores ever see of a token. */
    public static HashCode hash(String token) {
        return Hashing.sha256().hashString(token, UTF_8);
    }
}
