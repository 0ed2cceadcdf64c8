package onbai.platform.lti;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import onbai.platform.database.Sql;
import onbai.platform.database.StoredJson;
import onbai.platform.text.OneLine;
import onbai.platform.web.LinkCode;
import onbai.platform.web.Refusal;

/** A launch from its login to its arrival. Nothing is stored before the LMS has signed, so any replica can take each step. */
@Singleton
public record Launches(Sql sql, Registrations registrations, LaunchTokens tokens, Clock clock) {
    private static final Duration LIFE = Duration.ofHours(1);

    /** A double click opens the new window twice. */
    private static final Duration SECOND_CLICK = Duration.ofSeconds(10);

    /** What the LMS left out is empty. The hints go back to it as they came. */
    public record Login(String issuer, String clientId, String loginHint, String messageHint) {}

    /** {@code state} tells this trip to the LMS from any other. */
    public record Departure(String url, String state) {}

    /** One that is {@code spent} signs nobody in any more. */
    public record Arrival(String code, String state, Launch launch, boolean spent) {}

    record Stored(String state, String launch, boolean spent) {}

    public Departure depart(Login login, ToolUrls tool) {
        String client = login.clientId();
        List<Lms> known = registrations.all().stream()
                .filter(lms ->
                        lms.issuer().equals(login.issuer()) && (client.isEmpty() || client.equals(lms.clientId())))
                .toList();
        if (known.size() != 1) {
            throw Refusal.invalid("lms.unknown", OneLine.mended(login.issuer()), OneLine.mended(client));
        }
        Lms lms = known.get(0);
        String state = lms.id() + "-" + LinkCode.create();
        Map<String, String> query = new TreeMap<>(Map.of(
                "scope",
                "openid",
                "response_type",
                "id_token",
                "response_mode",
                "form_post",
                "prompt",
                "none",
                "client_id",
                lms.clientId(),
                "redirect_uri",
                tool.launch(),
                "state",
                state,
                "nonce",
                nonce(state),
                "login_hint",
                login.loginHint(),
                "lti_message_hint",
                login.messageHint()));
        query.values().removeIf(String::isEmpty);
        return new Departure(
                lms.loginUrl()
                        + (lms.loginUrl().contains("?") ? "&" : "?")
                        + URLUtils.serializeParameters(Maps.transformValues(query, List::of)),
                state);
    }

    public Arrival accept(String state, String token) {
        Lms lms = Optional.ofNullable(Longs.tryParse(state.replaceFirst("^(\\d+)-\\w{24}$", "$1")))
                .flatMap(registrations::find)
                .orElseThrow(() -> Refusal.invalid("lms.otherLogin"));
        Launch launch = Launch.of(lms, tokens.verify(lms, token, nonce(state)));
        String code = LinkCode.create();
        Instant now = clock.instant();
        int stored = sql.update("""
                insert into lms_launch (nonce, arrival_hash, state, launch, expires_at)
                values (:nonce, :arrival, :state, :launch, :expires) on conflict do nothing""")
                .bindMap(Map.of("nonce", nonce(state), "arrival", hash(code).asBytes(), "state", state))
                .bindMap(Map.of("launch", StoredJson.write(launch), "expires", now.plus(LIFE)))
                .execute();
        if (stored == 0) {
            throw Refusal.invalid("lms.replayed");
        }
        return new Arrival(code, state, launch, false);
    }

    public Arrival find(String code) {
        Instant now = clock.instant();
        return sql.query("""
                select state, launch, coalesce(used_at < :spentBefore, false) as spent from lms_launch
                where arrival_hash = :arrival and expires_at > :now""")
                .bindMap(Map.of("arrival", hash(code).asBytes(), "now", now, "spentBefore", now.minus(SECOND_CLICK)))
                .mapTo(Stored.class)
                .findOne()
                .map(stored -> new Arrival(
                        code, stored.state(), StoredJson.read(stored.launch(), Launch.class), stored.spent()))
                .orElseThrow(Launches::over);
    }

    public void spend(Arrival arrival) {
        sql.update("update lms_launch set used_at = :now where arrival_hash = :arrival and used_at is null")
                .bindMap(Map.of("arrival", hash(arrival.code()).asBytes(), "now", clock.instant()))
                .execute();
    }

    /** Their tokens are long past {@link LaunchTokens#OLDEST}. */
    public void forgetExpired() {
        sql.update("delete from lms_launch where expires_at < :now")
                .bind("now", clock.instant())
                .execute();
    }

    public static Refusal over() {
        return new Refusal(410, "lms.arrivalOver");
    }

    /** So a token fits only the state, and with it the browser, that it was asked for by. */
    private static String nonce(String state) {
        return hash(state).toString();
    }

    private static HashCode hash(String text) {
        return Hashing.sha256().hashString(text, UTF_8);
    }
}
