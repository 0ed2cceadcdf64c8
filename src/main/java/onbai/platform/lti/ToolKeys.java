package onbai.platform.lti;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.KeyUse;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import jakarta.inject.Singleton;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import onbai.platform.database.Sql;
import onbai.platform.web.LinkCode;

/** The keys with which the site signs what it tells an LMS. The first is made when it is first needed. */
@Singleton
public record ToolKeys(Sql sql, Clock clock) {
    private static final int BITS = 2_048;
    private static final Duration MESSAGE_LIFE = Duration.ofMinutes(5);

    /** Moodle refuses a message from its future. */
    private static final Duration BACKDATED = Duration.ofSeconds(30);

    /** As a JSON Web Key Set. A replaced key stays for as long as a message that it signed is good. */
    public String published() {
        return new JWKSet(keys()).toString();
    }

    public Optional<Instant> madeAt() {
        return sql.query("select max(created_at) from lms_key")
                .mapTo(Instant.class)
                .findOne();
    }

    public void rotate() {
        sql.update("""
                with older as (delete from lms_key where id < (select max(id) from lms_key))
                insert into lms_key (private_jwk, created_at) values (:key, :now)""")
                .bindMap(Map.of("key", generate(), "now", clock.instant()))
                .execute();
    }

    /** Adds the times and an id to the claims. */
    String sign(JWTClaimsSet.Builder claims) {
        RSAKey key = keys().get(0).toRSAKey();
        Instant now = clock.instant();
        var message = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256)
                        .type(JOSEObjectType.JWT)
                        .keyID(key.getKeyID())
                        .build(),
                claims.issueTime(Date.from(now.minus(BACKDATED)))
                        .expirationTime(Date.from(now.plus(MESSAGE_LIFE)))
                        .jwtID(LinkCode.create())
                        .build());
        try {
            message.sign(new RSASSASigner(key));
        } catch (JOSEException failure) {
            throw new IllegalStateException(failure);
        }
        return message.serialize();
    }

    /** The newest first. */
    private List<JWK> keys() {
        List<String> stored = sql.query("""
                select private_jwk from lms_key key
                where not exists (select from lms_key where id > key.id and created_at < :replacedBefore)
                order by id desc""")
                .bind("replacedBefore", clock.instant().minus(MESSAGE_LIFE))
                .mapTo(String.class)
                .list();
        if (stored.isEmpty()) {
            rotate();
            return keys();
        }
        return stored.stream().map(ToolKeys::parse).toList();
    }

    private static String generate() {
        try {
            return new RSAKeyGenerator(BITS)
                    .keyUse(KeyUse.SIGNATURE)
                    .algorithm(JWSAlgorithm.RS256)
                    .keyIDFromThumbprint(true)
                    .generate()
                    .toJSONString();
        } catch (JOSEException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static JWK parse(String stored) {
        try {
            return JWK.parse(stored);
        } catch (ParseException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
