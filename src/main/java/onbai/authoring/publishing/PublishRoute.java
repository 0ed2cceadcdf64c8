package onbai.authoring.publishing;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import onbai.platform.database.StoredJson;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.Bearer;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Failures;
import onbai.platform.web.Refusal;
import onbai.platform.web.guard.RequestBodies;

/**
 * Takes a course from {@code publish --url}. It is a Vert.x route so that it comes before the site's limit on bodies,
 * and checks the token before it reads a byte.
 */
@Singleton
class PublishRoute {
    private static final String PATH = "/api/v1/courses/:course/revisions";
    private static final Limit PER_COURSE = new Limit("upload", 120, Duration.ofHours(1));
    private static final int MOST_AT_ONCE = 4;
    private static final int MOST_OF_ONE_COURSE = 2;
    private static final Duration LONGEST_UPLOAD = Duration.ofMinutes(30);

    private final Vertx vertx;
    private final PublishTokens tokens;
    private final RateLimiter limiter;
    private final PublishUpload publishUpload;

    /** The courses of the uploads under way. This bounds the disk that they take, and none can take every place. */
    private final Multiset<String> places = HashMultiset.create();

    private final WorkerExecutor reader;

    PublishRoute(Vertx vertx, PublishTokens tokens, RateLimiter limiter, PublishUpload publishUpload) {
        this.vertx = vertx;
        this.tokens = tokens;
        this.limiter = limiter;
        this.publishUpload = publishUpload;
        this.reader = vertx.createSharedWorkerExecutor("upload", 1, LONGEST_UPLOAD.toSeconds(), TimeUnit.SECONDS);
    }

    void install(@Observes Router router) {
        router.post(PATH).order(RequestBodies.ORDER - 1).handler(this::upload);
    }

    private void upload(RoutingContext context) {
        HttpServerRequest request = context.request().pause();
        String course = context.pathParam("course");
        vertx.executeBlocking(() -> admit(course, request), false)
                .compose(by -> enter(course)
                        ? receive(request, course, by).andThen(unused -> leave(course))
                        : Future.failedFuture(new Refusal(503, "publishing.busy")))
                .onFailure(failure -> ErrorReply.send(context, Failures.refusal(failure, context)));
    }

    private String admit(String course, HttpServerRequest request) {
        String by = tokens.admit(course, Bearer.token(request));
        long length = RequestBodies.length(request);
        if (length < 0) {
            throw new Refusal(411, "web.lengthRequired");
        } else if (length > CourseZip.MOST_BYTES) {
            throw CourseZip.tooLarge();
        }
        limiter.require(PER_COURSE, course);
        return by;
    }

    private Future<Void> receive(HttpServerRequest request, String course, String token) {
        Publisher by = Publisher.folder(token, "true".equals(request.getParam("overwrite")));
        // Whatever its value, so that a slip in it never publishes.
        boolean dryRun = request.params().contains("dry-run");
        return vertx.executeBlocking(() -> Scratch.file("upload"), false)
                .compose(file -> RequestBodies.save(
                                vertx, request, file, LONGEST_UPLOAD, Refusal.invalid("publishing.cutOff"))
                        .compose(saved -> reader.executeBlocking(() -> answer(file, course, dryRun, by)))
                        .compose(status -> request.response()
                                .setStatusCode(status)
                                .putHeader("Content-Type", "application/json")
                                .sendFile(file.toString())
                                .otherwiseEmpty())
                        .eventually(() -> vertx.fileSystem().delete(file.toString())));
    }

    /** Writes the reply, which may list every item twice, over the archive. Returns its status. */
    private int answer(Path file, String course, boolean dryRun, Publisher by) throws IOException {
        PublishUpload.Result result = publishUpload.run(course, file, dryRun, by);
        StoredJson.write(result, Files.newOutputStream(file));
        return result.plan() == null ? 422 : 200;
    }

    private synchronized boolean enter(String course) {
        return places.size() < MOST_AT_ONCE && places.count(course) < MOST_OF_ONE_COURSE && places.add(course);
    }

    private synchronized void leave(String course) {
        places.remove(course);
    }
}
