package onbai.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Someone calling the site over HTTP. It keeps no cookies and follows no redirects. */
public record Client(String site, Map<String, String> headers) {
    public static final String PASSWORD = "a long enough password";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public record Reply(int status, HttpHeaders headers, String body) {
        public String header(String name) {
            return headers.firstValue(name).orElse(null);
        }

        public Reply expect(int expected) {
            assertThat(status).as(body).isEqualTo(expected);
            return this;
        }

        public Document html() {
            return Jsoup.parse(body);
        }

        public JsonNode json() {
            try {
                return JSON.readTree(body);
            } catch (IOException e) {
                throw new UncheckedIOException(body, e);
            }
        }
    }

    /** A visitor of the site that the running {@code @QuarkusTest} started. */
    public static Client visitor() {
        return visitorOf(ConfigProvider.getConfig().getValue("test.url", String.class));
    }

    public static Client visitorOf(String site) {
        return new Client(site.replaceFirst("/$", ""), Map.of());
    }

    public static String newEmail() {
        return UUID.randomUUID() + "@example.org";
    }

    public Client signUp(String name) {
        return signUp(newEmail(), name);
    }

    public Client signUp(String email, String name) {
        post("/api/v1/accounts", Map.of("email", email, "name", name, "password", PASSWORD))
                .expect(201);
        return signIn(email);
    }

    public Client signIn(String email) {
        Reply reply = post("/api/v1/session", Map.of("email", email, "password", PASSWORD))
                .expect(200);
        return with("Authorization", "Bearer " + reply.json().get("token").asText());
    }

    public String email() {
        return get("/api/v1/me").expect(200).json().get("email").asText();
    }

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(site, more);
    }

    public Reply get(String path) {
        return send("GET", path, "");
    }

    public Reply delete(String path) {
        return send("DELETE", path, "");
    }

    public Reply post(String path, Object json) {
        return with("Content-Type", "application/json")
                .send("POST", path, JSON.valueToTree(json).toString());
    }

    /** Posts a form, given as name, value, name, value. */
    public Reply submit(String path, String... fields) {
        var form = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            form.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return with("Content-Type", "application/x-www-form-urlencoded").send("POST", path, form.toString());
    }

    public Reply send(String method, String path, String body) {
        return send(method, path, body.getBytes(UTF_8));
    }

    public Reply send(String method, String path, byte[] body) {
        var request = HttpRequest.newBuilder(URI.create(site + path))
                .timeout(Duration.ofSeconds(40))
                .method(method, body.length == 0 ? BodyPublishers.noBody() : BodyPublishers.ofByteArray(body));
        headers.forEach(request::header);
        try {
            var response = HTTP.send(request.build(), BodyHandlers.ofString(UTF_8));
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
