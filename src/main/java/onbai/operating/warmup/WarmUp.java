package onbai.operating.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import io.quarkus.logging.Log;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URL;
import java.util.UUID;
import onbai.catalog.Catalog;
import onbai.catalog.LiveLesson;
import onbai.people.credential.Tokens;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jspecify.annotations.Nullable;

/**
 * A new JVM's first requests take many times as long as the rest. So a replica sends those to itself, as a visitor.
 * They store nothing in PostgreSQL.
 */
@Singleton
public class WarmUp {
    private static final int PATIENCE_MILLIS = 20_000;

    private final Catalog catalog;
    private final Tokens tokens;
    private volatile boolean pending;

    WarmUp(Catalog catalog, Tokens tokens) {
        this.catalog = catalog;
        this.tokens = tokens;
    }

    @Produces
    @Readiness
    HealthCheck isWarm() {
        return () -> HealthCheckResponse.named("Warm").status(!pending).build();
    }

    /** Behind a balancer, others serve until this one is warm. Call it before the port opens. */
    public void expect() {
        pending = true;
    }

    /** Announces the site once it is ready: a replica that serves alone is ready at once. */
    public void run(String site, Runnable announce) {
        if (pending) {
            visit(site);
            pending = false;
            announce.run();
        } else {
            announce.run();
            visit(site);
        }
    }

    private void visit(String site) {
        try {
            send(site + "/", null);
            send(site + "/api/v1/me", null);
            send(
                    site + "/api/v1/session",
                    "{\"email\": \"%s@warm-up.invalid\", \"password\": \"none\"}".formatted(UUID.randomUUID()));
            var lesson = catalog.courses().stream()
                    .flatMap(course -> course.lessons().stream())
                    .max(comparing(candidate -> !candidate.practice().isEmpty()));
            if (lesson.isPresent()) {
                study(site, lesson.get());
            }
        } catch (IOException e) {
            Log.debug("The replica does without its warm-up", e);
        }
    }

    private void study(String site, LiveLesson lesson) throws IOException {
        send(site + lesson.course().url(), null);
        send(site + lesson.url(), null);
        send(site + lesson.url() + "/state", null);
        if (lesson.practice().isEmpty()) {
            return;
        }
        String item = "/items/" + lesson.practice().get(0).publicId();
        send(site + "/api/v1" + lesson.course().url() + item + "/answers", "{\"answer\": [\"warm\"], \"rating\": 3}");
    }

    private void send(String url, @Nullable String json) throws IOException {
        var request = (HttpURLConnection) new URL(url).openConnection(Proxy.NO_PROXY);
        request.setReadTimeout(PATIENCE_MILLIS);
        request.setRequestProperty("Authorization", "Bearer " + tokens.create());
        if (json != null) {
            request.setRequestProperty("Content-Type", "application/json");
            request.setDoOutput(true);
            request.getOutputStream().write(json.getBytes(UTF_8));
        }
        request.getResponseCode();
        request.disconnect();
    }
}
