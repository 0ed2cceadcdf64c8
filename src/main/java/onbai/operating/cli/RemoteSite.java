package onbai.operating.cli;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import onbai.authoring.publishing.Archive;
import onbai.authoring.publishing.PublishUpload;
import onbai.core.course.Draft;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.LocalPath;
import org.jspecify.annotations.Nullable;

/** A site that is reached over HTTP with a publish token. Redirects are not followed: they would carry the token. */
final class RemoteSite {
    static final String TOKEN_VARIABLE = "ONBAI_PUBLISH_TOKEN";

    private static final Duration QUICK = Duration.ofSeconds(20);
    private static final Duration PATIENT = Duration.ofMinutes(45);

    /** A newer site may say more than this command knows. */
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final String site;
    private final String token;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(QUICK)
            .build();

    RemoteSite(URI url, @Nullable String token) {
        String host = url.getHost();
        boolean secure = "https".equalsIgnoreCase(url.getScheme());
        if (host == null
                || !(secure || "http".equalsIgnoreCase(url.getScheme()))
                || url.getUserInfo() != null
                || url.getQuery() != null
                || url.getFragment() != null) {
            throw Failure.wrongUsage("--url must be the site's address, such as https://learn.example.org.");
        } else if (!secure && !isLoopback(host)) {
            throw Failure.wrongUsage("Use https:// for " + host + ": over http:// others could read the token.");
        } else if (token == null || !token.strip().matches("[!-~]+")) {
            throw Failure.wrongUsage("Set " + TOKEN_VARIABLE + " to a token from the site's page /author.");
        }
        this.site = CharMatcher.is('/').trimTrailingFrom(url.toString());
        this.token = token.strip();
    }

    PublishUpload.Result publish(Draft draft, boolean dryRun) throws IOException, InterruptedException {
        String revisions = "/api/v1/courses/" + LocalPath.segment(draft.course().slug()) + "/revisions";
        send(request(revisions + "/current").timeout(QUICK), "");
        Path zip = Scratch.file("publish");
        try {
            Archive.pack(draft, zip);
            String reply = send(
                    request(revisions + (dryRun ? "?dry-run" : ""))
                            .timeout(PATIENT)
                            .header("Content-Type", "application/zip")
                            .POST(BodyPublishers.ofFile(zip)),
                    dryRun ? "" : " The course may have been published all the same; publishing again is safe.");
            return JSON.readValue(reply, PublishUpload.Result.class);
        } finally {
            Files.delete(zip);
        }
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(site + path)).header("Authorization", "Bearer " + token);
    }

    private String send(HttpRequest.Builder request, String ifUnanswered) throws IOException, InterruptedException {
        HttpResponse<String> reply;
        try {
            reply = http.send(request.build(), BodyHandlers.ofString());
        } catch (IOException e) {
            String cause = e.getMessage() == null ? "no connection" : e.getMessage();
            throw Failure.badInput("No answer from " + site + ": " + cause + "." + ifUnanswered);
        }
        String type = reply.headers().firstValue("content-type").orElse("");
        if (type.startsWith("application/problem+json")) {
            throw Failure.badInput(site + " refused: "
                    + JSON.readTree(reply.body()).path("detail").asText());
        } else if (reply.statusCode() == 413) {
            throw Failure.badInput("A proxy in front of " + site + " refused an upload of this size. Raise its limit.");
        } else if (!type.startsWith("application/json") || (reply.statusCode() != 200 && reply.statusCode() != 422)) {
            throw Failure.badInput(site + " answered with status " + reply.statusCode()
                    + ", and not as Onbai does. Check the address." + ifUnanswered);
        }
        return reply.body();
    }

    private static boolean isLoopback(String host) {
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
    }
}
