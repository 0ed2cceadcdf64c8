package onbai.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import com.google.common.html.HtmlEscapers;
import com.google.common.util.concurrent.Uninterruptibles;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.crypto.RSASSAVerifier;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.nimbusds.oauth2.sdk.util.URLUtils;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import onbai.platform.web.LocalPath;
import org.apache.commons.io.function.Uncheck;

/**
 * An LTI platform with one course, as strict as Moodle is known to be. It is at 127.0.0.1, which is another site than
 * {@code localhost} to a browser.
 */
public final class MockLms implements AutoCloseable {
    public static final String CORE = "https://purl.imsglobal.org/spec/lti/claim/";
    public static final String CLIENT = "client-1";
    public static final String TITLE = "Chemistry <b>101</b>";
    public static final RSAKey KEY = newKey();

    private static final String DEEP = "https://purl.imsglobal.org/spec/lti-dl/claim/";
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PAGE = 2;

    /** An empty name or address is not sent. */
    public record User(String subject, String name, String email, String role) {}

    /** {@code column} is its line item's number, or 0. */
    public record Activity(String title, String target, int column) {}

    /** How its services answer. */
    public enum Health {
        WELL,
        FAILING,
        /** It takes a score, and never says so. */
        HANGING,
        FLOODING
    }

    private record Cell(Double score, long second) {}

    public final List<User> roster = new CopyOnWriteArrayList<>();
    public final List<Activity> activities = new CopyOnWriteArrayList<>();
    public final List<JsonNode> scoresReceived = new CopyOnWriteArrayList<>();

    /** Moodle takes no score for a learner whose role is not a graded one. */
    public final Set<String> ungraded = ConcurrentHashMap.newKeySet();

    /** Columns that a teacher has locked. */
    public final Set<Integer> locked = ConcurrentHashMap.newKeySet();

    public final AtomicInteger requests = new AtomicInteger();
    public volatile Health health = Health.WELL;
    public volatile String issuer;

    /** Moodle does not, until the course has a link. */
    public volatile boolean namesRoster = true;

    private final Clock clock;
    private final Instant started;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Map<String, Map<String, Object>> hints = new ConcurrentHashMap<>();
    private final Map<String, String> scopesByToken = new ConcurrentHashMap<>();
    private final Map<String, Cell> cells = new ConcurrentHashMap<>();
    private final AtomicInteger serial = new AtomicInteger();
    private volatile JsonNode tool;

    public MockLms(Clock clock) {
        this.clock = clock;
        started = clock.instant();
        server = Uncheck.get(() -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                requests.incrementAndGet();
                route(exchange);
            }
        });
        server.start();
        issuer = address() + "/" + UUID.randomUUID();
    }

    public static RSAKey newKey() {
        try {
            return new RSAKeyGenerator(2048).keyID("key").generate();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String sign(Map<String, Object> claims, RSAKey key) {
        try {
            var token = new SignedJWT(
                    new JWSHeader.Builder(JWSAlgorithm.RS256)
                            .keyID(key.getKeyID())
                            .build(),
                    JWTClaimsSet.parse(claims));
            token.sign(new RSASSASigner(key));
            return token.serialize();
        } catch (JOSEException | ParseException e) {
            throw new IllegalStateException(e);
        }
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** What it adds to a pasted registration address. */
    public String registrationQuery() {
        return "&registration_token=welcome&openid_configuration=" + LocalPath.parameter(address() + "/configuration");
    }

    public User enrol(String name, String email, String role) {
        var user = new User("" + serial.incrementAndGet(), name, email, role);
        roster.add(user);
        return user;
    }

    public Double score(Activity activity, User user) {
        return cells.getOrDefault(activity.column() + " " + user.subject(), new Cell(null, 0))
                .score();
    }

    public void loseScores() {
        cells.clear();
    }

    /** The fields of a login request. With no activity, it is for deep linking. */
    public Map<String, String> login(User user, Activity activity) {
        String hint = UUID.randomUUID().toString();
        hints.put(hint, claims(user, activity));
        return Map.of("iss", issuer, "client_id", CLIENT, "login_hint", user.subject(), "lti_message_hint", hint);
    }

    /** A page of the LMS that launches the tool, in a frame or in the whole window. */
    public String page(User user, Activity activity, boolean framed) {
        String launch =
                "/launch?" + URLUtils.serializeParameters(Maps.transformValues(login(user, activity), List::of));
        return address() + (framed ? "/frame?src=" + LocalPath.parameter(launch) : launch);
    }

    /** The claims with which it would answer a request to its login address. */
    public Map<String, Object> authorise(String url) {
        Map<String, String> asked = fields(URI.create(url).getRawQuery());
        assertThat(asked).containsEntry("client_id", CLIENT).containsEntry("response_mode", "form_post");
        assertThat(asked.get("redirect_uri")).endsWith("/lti/launch");
        Map<String, Object> claims = hints.remove(asked.get("lti_message_hint"));
        long now = clock.instant().getEpochSecond();
        claims.putAll(Map.of("nonce", asked.get("nonce"), "iat", now, "exp", now + 60));
        return claims;
    }

    public static Map<String, String> fields(String query) {
        return Maps.transformValues(URLUtils.parseParameters(query), values -> values.get(0));
    }

    /** Takes a deep linking response. */
    public void addPicked(String message) {
        JsonNode claims = verified(message, issuer);
        assertThat(claims.path(DEEP + "data").asText()).isEqualTo("opaque");
        assertThat(claims.path(CORE + "deployment_id").asText()).isEqualTo("1");
        for (JsonNode item : claims.path(DEEP + "content_items")) {
            activities.add(new Activity(
                    item.path("title").asText(),
                    item.at("/custom/onbai_target").asText(),
                    item.has("lineItem") ? serial.incrementAndGet() : 0));
        }
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
        threads.shutdownNow();
    }

    private Map<String, Object> claims(User user, Activity activity) {
        Map<String, Object> claims = new HashMap<>(person(user));
        Map<String, Object> grades = new HashMap<>(Map.of("lineitems", address() + "/columns?type=1"));
        claims.putAll(Map.of(
                "iss",
                issuer,
                "aud",
                CLIENT,
                "sub",
                user.subject(),
                CORE + "version",
                "1.3.0",
                CORE + "deployment_id",
                "1",
                CORE + "roles",
                List.of("http://purl.imsglobal.org/vocab/lis/v2/membership#" + user.role()),
                CORE + "context",
                Map.of("id", "7", "title", TITLE),
                CORE + "message_type",
                activity == null ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest",
                "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint",
                grades));
        if (namesRoster) {
            claims.put(
                    "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice",
                    Map.of("context_memberships_url", address() + "/members"));
        }
        if (activity == null) {
            claims.put(
                    DEEP + "deep_linking_settings",
                    Map.of("deep_link_return_url", address() + "/picked", "accept_multiple", true, "data", "opaque"));
        } else {
            claims.put(CORE + "custom", Map.of("onbai_target", activity.target()));
            if (activity.column() != 0) {
                grades.put("lineitem", columnUrl(activity));
            }
        }
        return claims;
    }

    private static Map<String, Object> person(User user) {
        return Maps.filterValues(
                Map.<String, Object>of("name", user.name(), "email", user.email()), value -> !value.equals(""));
    }

    private String columnUrl(Activity activity) {
        return address() + "/columns/" + activity.column() + "?type=1";
    }

    private void route(HttpExchange exchange) throws IOException {
        URI uri = exchange.getRequestURI();
        Map<String, String> query = fields(uri.getRawQuery());
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        String bearer = String.valueOf(exchange.getRequestHeaders().getFirst("Authorization"))
                .replace("Bearer ", "");
        switch (uri.getPath()) {
            case "/configuration" ->
                json(
                        exchange,
                        Map.of(
                                "issuer", issuer,
                                "authorization_endpoint", address() + "/auth",
                                "token_endpoint", address() + "/token",
                                "jwks_uri", address() + "/keys",
                                "registration_endpoint", address() + "/register"));
            case "/register" -> {
                assertThat(bearer).isEqualTo("welcome");
                tool = JSON.readTree(body);
                json(
                        exchange,
                        Map.of(
                                "client_id",
                                CLIENT,
                                "https://purl.imsglobal.org/spec/lti-tool-configuration",
                                Map.of("deployment_id", "1")));
            }
            case "/keys" -> json(exchange, new JWKSet(KEY).toJSONObject());
            case "/frame" ->
                html(
                        exchange,
                        "<iframe width=900 height=600 src=\"%s\"></iframe>".formatted(escaped(query.get("src"))));
            case "/launch" -> post(exchange, tool.path("initiate_login_uri").asText(), query);
            case "/auth" ->
                post(
                        exchange,
                        query.get("redirect_uri"),
                        Map.of("state", query.get("state"), "id_token", sign(authorise(uri.toString()), KEY)));
            case "/picked" -> {
                addPicked(fields(body).get("JWT"));
                html(exchange, "Added");
            }
            case "/token" -> {
                Map<String, String> form = fields(body);
                assertThat(verified(form.get("client_assertion"), address() + "/token")
                                .path("sub")
                                .asText())
                        .isEqualTo(CLIENT);
                String token = UUID.randomUUID().toString();
                scopesByToken.put(token, form.get("scope"));
                json(exchange, Map.of("access_token", token, "expires_in", 3600));
            }
            default -> serve(exchange, scopesByToken.getOrDefault(bearer, ""), query, body);
        }
    }

    private void serve(HttpExchange exchange, String scope, Map<String, String> query, String body) throws IOException {
        String path = exchange.getRequestURI().getPath();
        if (health == Health.FAILING) {
            reply(exchange, 503, "text/plain", "Down");
        } else if (health == Health.FLOODING) {
            reply(exchange, 200, "application/json", " ".repeat(9 << 20));
        } else if (path.equals("/members") && scope.endsWith("contextmembership.readonly")) {
            int from = Integer.parseInt(query.getOrDefault("from", "0"));
            if (from + PAGE < roster.size()) {
                exchange.getResponseHeaders()
                        .add(
                                "Link",
                                "<%s/members>; rel=\"first\", <%<s/members?from=%d>; rel=\"next\""
                                        .formatted(address(), from + PAGE));
            }
            json(
                    exchange,
                    Map.of(
                            "members",
                            roster.stream()
                                    .skip(from)
                                    .limit(PAGE)
                                    .map(MockLms::member)
                                    .toList()));
        } else if (path.equals("/columns") && scope.endsWith("lineitem.readonly")) {
            json(
                    exchange,
                    activities.stream()
                            .filter(one -> one.column() != 0)
                            .map(one -> Map.of("id", columnUrl(one), "resourceId", one.target()))
                            .toList());
        } else if (path.matches("/columns/\\d+/scores") && scope.endsWith("/score") && query.containsKey("type")) {
            assertThat(exchange.getRequestHeaders().getFirst("Content-Type"))
                    .isEqualTo("application/vnd.ims.lis.v1.score+json");
            int status = take(Integer.parseInt(path.replaceAll("\\D", "")), JSON.readTree(body));
            if (health == Health.HANGING) {
                Uninterruptibles.awaitUninterruptibly(closed);
            }
            reply(exchange, status, "text/plain", "Done");
        } else {
            reply(exchange, 401, "text/plain", "No");
        }
    }

    private static Map<String, Object> member(User user) {
        Map<String, Object> member = new HashMap<>(person(user));
        member.putAll(Map.of(
                "user_id",
                user.subject(),
                "roles",
                List.of(user.role()),
                "lis_person_sourcedid",
                "S" + user.subject()));
        return member;
    }

    private synchronized int take(int column, JsonNode score) {
        String subject = score.path("userId").asText();
        long second = OffsetDateTime.parse(score.path("timestamp").asText()).toEpochSecond();
        if (activities.stream().noneMatch(one -> one.column() == column)) {
            return 404;
        } else if (roster.stream()
                        .noneMatch(user ->
                                user.subject().equals(subject) && user.role().equals("Learner"))
                || ungraded.contains(subject)) {
            return 400;
        } else if (cells.getOrDefault(column + " " + subject, new Cell(null, 0)).second() >= second) {
            return 409;
        } else if (locked.contains(column)) {
            return 500;
        }
        boolean graded = score.has("scoreGiven")
                && score.path("gradingProgress").asText().equals("FullyGraded");
        assertThat(score.path("scoreMaximum").asInt()).isEqualTo(100);
        cells.put(
                column + " " + subject,
                new Cell(graded ? score.get("scoreGiven").asDouble() : null, second));
        scoresReceived.add(score);
        return 200;
    }

    /** A message of the tool's, checked against the keys that it publishes now. */
    private JsonNode verified(String message, String audience) {
        try {
            SignedJWT token = SignedJWT.parse(message);
            JWKSet keys = JWKSet.parse(Client.visitorOf(tool.path("jwks_uri").asText())
                    .get("")
                    .expect(200)
                    .body());
            assertThat(keys.containsNonPublicKeys()).isFalse();
            assertThat(token.verify(new RSASSAVerifier(
                            keys.getKeyByKeyId(token.getHeader().getKeyID()).toRSAKey())))
                    .isTrue();
            JWTClaimsSet claims = token.getJWTClaimsSet();
            assertThat(claims.getIssuer()).isEqualTo(CLIENT);
            assertThat(claims.getAudience()).containsExactly(audience);
            // A test may move the clock by hours while a job's token is on its way, so it need not hold just now.
            Instant issued = claims.getIssueTime().toInstant();
            assertThat(issued).isBetween(started.minusSeconds(60), clock.instant());
            assertThat(claims.getExpirationTime()).isBetween(issued.plusSeconds(60), issued.plusSeconds(600));
            return JSON.valueToTree(claims.toJSONObject());
        } catch (JOSEException | ParseException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void post(HttpExchange exchange, String url, Map<String, String> fields) throws IOException {
        String inputs = fields.entrySet().stream()
                .map(field ->
                        "<input type=hidden name=%s value=\"%s\">".formatted(field.getKey(), escaped(field.getValue())))
                .collect(joining());
        html(
                exchange,
                "<form method=post action=\"%s\">%s</form><script>document.forms[0].submit()</script>"
                        .formatted(url, inputs));
    }

    private static String escaped(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }

    private static void html(HttpExchange exchange, String body) throws IOException {
        reply(exchange, 200, "text/html;charset=utf-8", body);
    }

    private static void json(HttpExchange exchange, Object value) throws IOException {
        reply(exchange, 200, "application/json", JSON.writeValueAsString(value));
    }

    private static void reply(HttpExchange exchange, int status, String type, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().add("Content-Type", type);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
