package onbai.platform.lti;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.nimbusds.jwt.JWTClaimsSet;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** An LMS's roster and gradebook. Every method blocks, and throws {@link LmsFailure}. */
@Singleton
public class Services {
    /** Every column is out of this, so that the LMS shows the percentage that the site does. */
    static final int MAXIMUM = 100;

    private static final String COLUMNS = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly";
    private static final String SCORES = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
    private static final String MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
    static final List<String> SCOPES = List.of(COLUMNS, SCORES, MEMBERS);

    private static final int MOST_PAGES = 1_000;
    private static final int MOST_ENTRIES = 20_000;
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^<>]*+)>[^,<]*?;\\s*rel=\"?next\\b");
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSxxx").withZone(ZoneOffset.UTC);

    /** {@code target} is what it was made for, if it says. */
    public record Column(String url, String target) {}

    /** With no {@code percent} it empties the cell. The LMS keeps the score with the latest {@code stamp}. */
    public record Score(String subject, @Nullable BigDecimal percent, Instant stamp) {}

    private record Grant(Lms lms, String scope) {}

    private final Calls calls;
    private final ToolKeys keys;

    /** They last an hour. One that ends sooner is refused, and replaced. */
    private final Cache<Grant, String> tokens =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(50)).build();

    Services(Calls calls, ToolKeys keys) {
        this.calls = calls;
        this.keys = keys;
    }

    /** Those who are active in the course, in any role. */
    public List<Person> members(Lms lms, String url) {
        List<Person> members = entries(
                new Grant(lms, MEMBERS),
                url,
                "application/vnd.ims.lti-nrps.v2.membershipcontainer+json",
                "/members",
                member -> LtiClaims.identifier(member.path("user_id"))
                        .filter(subject ->
                                member.path("status").asText("Active").equals("Active"))
                        .map(subject ->
                                Person.of(member, subject, member.path("lis_person_sourcedid"), member.path("roles"))));
        if (members.isEmpty()) {
            // A course has its teacher at least, and taking this for the truth would empty the class.
            throw new LmsFailure("The roster lists nobody");
        }
        return List.copyOf(members.stream()
                .collect(toMap(Person::subject, one -> one, (first, again) -> first, LinkedHashMap::new))
                .values());
    }

    /** Those that belong to this site. */
    public List<Column> columns(Lms lms, String url) {
        return entries(
                new Grant(lms, COLUMNS),
                url,
                "application/vnd.ims.lis.v2.lineitemcontainer+json",
                "",
                item -> Optional.ofNullable(LtiClaims.url(item.path("id")))
                        .map(id -> new Column(id, LtiClaims.line(item.path("resourceId")))));
    }

    public void send(Lms lms, String columnUrl, Score score) {
        BigDecimal percent = score.percent();
        var body = JsonObject.of(
                "userId", score.subject(), "timestamp", STAMP.format(score.stamp()), "scoreMaximum", MAXIMUM);
        if (percent == null) {
            body.put("activityProgress", "Initialized").put("gradingProgress", "NotReady");
        } else {
            body.put("activityProgress", "Completed")
                    .put("gradingProgress", "FullyGraded")
                    .put("scoreGiven", percent);
        }
        String url = columnUrl.replaceFirst("/?(\\?|$)", "/scores$1");
        authorised(
                new Grant(lms, SCORES),
                bearer -> calls.post(
                        lms,
                        url,
                        body.encode(),
                        "Authorization",
                        bearer,
                        "Content-Type",
                        "application/vnd.ims.lis.v1.score+json"));
    }

    /** From all the pages. {@code pointer} leads to a page's list. */
    private <T> List<T> entries(
            Grant grant, String first, String type, String pointer, Function<JsonNode, Optional<T>> read) {
        List<T> entries = new ArrayList<>();
        Optional<String> next = Optional.of(first);
        for (int page = 0; next.isPresent(); page++) {
            String url = next.get();
            Calls.Reply reply =
                    authorised(grant, bearer -> calls.get(grant.lms(), url, "Authorization", bearer, "Accept", type));
            JsonNode list = reply.json().at(pointer);
            if (!list.isArray()) {
                throw new LmsFailure("The reply holds no list");
            }
            list.forEach(entry -> read.apply(entry).ifPresent(entries::add));
            if (page >= MOST_PAGES || entries.size() > MOST_ENTRIES) {
                throw new LmsFailure("The list has over %d pages or %d entries".formatted(MOST_PAGES, MOST_ENTRIES));
            }
            next = NEXT_PAGE
                    .matcher(String.join(",", reply.headers().allValues("Link")))
                    .results()
                    .map(link -> link.group(1))
                    .findFirst();
        }
        return entries;
    }

    private Calls.Reply authorised(Grant grant, Function<String, Calls.Reply> call) {
        String kept = tokens.getIfPresent(grant);
        try {
            return call.apply("Bearer " + (kept == null ? newToken(grant) : kept));
        } catch (LmsFailure failure) {
            if (failure.status() == 401) {
                tokens.invalidate(grant);
            }
            throw failure;
        }
    }

    /** One scope at a time, since Canvas gives nothing if any that is asked for was not granted. */
    private String newToken(Grant grant) {
        Lms lms = grant.lms();
        String assertion = keys.sign(new JWTClaimsSet.Builder()
                .issuer(lms.clientId())
                .subject(lms.clientId())
                .audience(lms.tokenUrl()));
        String form = "grant_type=client_credentials&client_assertion_type=%s&client_assertion=%s&scope=%s"
                .formatted(
                        LocalPath.parameter("urn:ietf:params:oauth:client-assertion-type:jwt-bearer"),
                        assertion,
                        LocalPath.parameter(grant.scope()));
        try {
            String token = calls.post(lms, lms.tokenUrl(), form, "Content-Type", "application/x-www-form-urlencoded")
                    .json()
                    .path("access_token")
                    .asText("");
            tokens.put(grant, token);
            return token;
        } catch (LmsFailure failure) {
            // Without its status, which would pass for a refusal of the score that was to be sent.
            throw new LmsFailure(failure.reason());
        }
    }
}
