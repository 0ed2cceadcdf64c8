package onbai.platform.lti;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Throwables;
import com.google.common.collect.Range;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.Resource;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Checks that a token was signed by an LMS, for this site, just now. */
@Singleton
class LaunchTokens {
    /** However long the token says that it lasts. */
    static final Duration OLDEST = Duration.ofMinutes(10);

    private static final Duration CLOCKS_DIFFER = Duration.ofMinutes(1);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Calls calls;
    private final Clock clock;

    /** Each keeps an LMS's keys for 5 minutes, and asks again for one that it does not know, twice in 30 s at most. */
    private final Cache<Lms, JWKSource<SecurityContext>> keys =
            Caffeine.newBuilder().maximumSize(100).build();

    LaunchTokens(Calls calls, Clock clock) {
        this.calls = calls;
        this.clock = clock;
    }

    JsonNode verify(Lms lms, String token, String nonce) {
        JWTClaimsSet claims = signed(lms, token);
        Object party = claims.getClaim("azp");
        List<String> audience = claims.getAudience();
        if (!lms.issuer().equals(claims.getIssuer())
                || !audience.contains(lms.clientId())
                || (party == null ? audience.size() > 1 : !party.equals(lms.clientId()))) {
            throw Refusal.invalid("lms.otherClient");
        } else if (!isCurrent(claims.getIssueTime(), claims.getExpirationTime())) {
            throw Refusal.invalid("lms.launchExpired");
        } else if (!nonce.equals(claims.getClaim("nonce"))) {
            throw Refusal.invalid("lms.otherLogin");
        }
        return JSON.valueToTree(claims.toJSONObject());
    }

    private JWTClaimsSet signed(Lms lms, String token) {
        var processor = new DefaultJWTProcessor<>();
        processor.setJWSKeySelector(
                new JWSVerificationKeySelector<>(JWSAlgorithm.Family.RSA, requireNonNull(keys.get(lms, this::keysOf))));
        // Its own would go by the system's clock.
        processor.setJWTClaimsSetVerifier(null);
        try {
            return processor.process(SignedJWT.parse(token), null);
        } catch (ParseException unsigned) {
            throw Refusal.invalid("lms.unsigned");
        } catch (BadJOSEException | RateLimitReachedException otherKey) {
            throw Refusal.invalid("lms.otherKey");
        } catch (KeySourceException failure) {
            throw new Refusal(
                    502,
                    "lms.noKeys",
                    String.valueOf(Throwables.getRootCause(failure).getMessage()));
        } catch (JOSEException unusableKey) {
            throw Refusal.invalid("lms.otherKey");
        }
    }

    private boolean isCurrent(@Nullable Date issued, @Nullable Date expires) {
        Instant now = clock.instant();
        return issued != null
                && expires != null
                && Range.closed(now.minus(OLDEST), now.plus(CLOCKS_DIFFER)).contains(issued.toInstant())
                && expires.toInstant().isAfter(now.minus(CLOCKS_DIFFER));
    }

    private JWKSource<SecurityContext> keysOf(Lms lms) {
        try {
            return JWKSourceBuilder.create(URI.create(lms.keysUrl()).toURL(), url -> fetchKeys(lms))
                    .refreshAheadCache(false)
                    .build();
        } catch (MalformedURLException checkedWhenSaved) {
            throw new IllegalStateException(checkedWhenSaved);
        }
    }

    private Resource fetchKeys(Lms lms) throws IOException {
        try {
            return new Resource(
                    calls.get(lms, lms.keysUrl(), "Accept", "application/json").body(), null);
        } catch (LmsFailure failure) {
            throw new IOException(failure);
        }
    }
}
