package onbai.platform.lti;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** The one way in which the site calls an LMS: at its own addresses, without redirects, and within limits. */
@Singleton
class Calls {
    private static final Duration LONGEST_CALL = Duration.ofSeconds(15);
    private static final int LARGEST_REPLY_MB = 8;
    private static final ObjectMapper JSON = new ObjectMapper();

    record Reply(String url, HttpHeaders headers, String body) {
        JsonNode json() {
            try {
                return JSON.readTree(body);
            } catch (IOException malformed) {
                throw new LmsFailure("%s: the reply is not JSON".formatted(place(url)));
            }
        }
    }

    /** A site without an LMS never starts its threads. */
    private final Supplier<HttpClient> client = Suppliers.memoize(
            () -> HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());

    /** {@code headers} are name, value, name, value. Any reply but a success is an {@link LmsFailure}. */
    Reply get(Lms lms, String url, String... headers) {
        return send(to(lms, url, headers).build());
    }

    Reply post(Lms lms, String url, String body, String... headers) {
        return send(to(lms, url, headers)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build());
    }

    private static HttpRequest.Builder to(Lms lms, String url, String... headers) {
        if (!lms.serves(url)) {
            throw new LmsFailure("%s: not an address that is registered for %s"
                    .formatted(Origins.of(url).orElse("?"), lms.name()));
        }
        try {
            return HttpRequest.newBuilder(URI.create(url))
                    .header("User-Agent", "Onbai")
                    .headers(headers);
        } catch (IllegalArgumentException unsendable) {
            throw new LmsFailure("%s: its token cannot be sent in a header".formatted(place(url)));
        }
    }

    private Reply send(HttpRequest request) {
        String url = request.uri().toString();
        var body = new ByteArrayOutputStream();
        var pending = client.get().sendAsync(request, HttpResponse.BodyHandlers.ofByteArrayConsumer(part -> {
            part.ifPresent(body::writeBytes);
            if (body.size() > LARGEST_REPLY_MB << 20) {
                throw new LmsFailure("the reply is over %d MB".formatted(LARGEST_REPLY_MB));
            }
        }));
        try {
            HttpResponse<Void> reply = requireNonNull(Uninterruptibles.getUninterruptibly(pending, LONGEST_CALL));
            if (reply.statusCode() / 100 != 2) {
                throw new LmsFailure(reply.statusCode(), "%s: HTTP %d".formatted(place(url), reply.statusCode()));
            }
            return new Reply(url, reply.headers(), body.toString(UTF_8));
        } catch (TimeoutException slow) {
            pending.cancel(true);
            throw new LmsFailure("%s: no reply in %d s".formatted(place(url), LONGEST_CALL.toSeconds()));
        } catch (ExecutionException failure) {
            Throwable cause = Throwables.getRootCause(failure);
            throw new LmsFailure("%s: %s"
                    .formatted(
                            place(url),
                            cause instanceof LmsFailure own
                                    ? own.reason()
                                    : "no connection (" + cause.getClass().getSimpleName() + ")"));
        }
    }

    /** A query may hold a token. */
    private static String place(String url) {
        return url.replaceFirst("\\?.*", "");
    }
}
