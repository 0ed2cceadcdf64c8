package onbai.operating.cli;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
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
import java.util.HashMap;
import java.util.Map;
import onbai.authoring.publishing.CourseZip;
import onbai.authoring.publishing.PublishUpload;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Versions;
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

    PublishUpload.Result publish(Draft draft, boolean dryRun, boolean overwrite)
            throws IOException, InterruptedException {
        String revisions = api(draft.course().slug()) + "/revisions";
        send(request(revisions + "/current").timeout(QUICK), "");
        Path zip = Scratch.file("publish");
        try {
            CourseZip.pack(draft, zip);
            String reply = send(
                    request(revisions + "?overwrite=" + overwrite + (dryRun ? "&dry-run" : ""))
                            .timeout(PATIENT)
                            .header("Content-Type", "application/zip")
                            .POST(BodyPublishers.ofFile(zip)),
                    dryRun ? "" : " The course may have been published all the same; publishing again is safe.");
            return JSON.readValue(reply, PublishUpload.Result.class);
        } finally {
            Files.delete(zip);
        }
    }

    Pull.Offer offer(String course) throws IOException, InterruptedException {
        return JSON.readValue(send(request(api(course) + "/source").timeout(QUICK), ""), Pull.Offer.class);
    }

    /** Each file is fetched when it is first wanted, and held against its digest. */
    Versions versions(String course) {
        Map<String, Path> fetched = new HashMap<>();
        return sha256 -> MoreFiles.asByteSource(fetched.computeIfAbsent(sha256, unused -> fetch(course, sha256)));
    }

    private Path fetch(String course, String sha256) {
        try {
            HttpRequest request = request(api(course) + "/source/" + LocalPath.segment(sha256))
                    .timeout(PATIENT)
                    .build();
            HttpResponse<Path> reply = http.send(request, BodyHandlers.ofFile(Scratch.file("pull")));
            if (reply.statusCode() != 200 || !Versions.digest(reply.body()).equals(sha256)) {
                throw Failure.badInput(
                        site + " did not send a file whole (status " + reply.statusCode() + "). Pull again.");
            }
            return reply.body();
        } catch (IOException | InterruptedException e) {
            throw Failure.badInput("No answer from " + site + ". Pull again.");
        }
    }

    private static String api(String course) {
        return "/api/v1/courses/" + LocalPath.segment(course);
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
            throw Failure.inLines(site + " refused: "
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
