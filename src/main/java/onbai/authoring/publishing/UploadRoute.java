package onbai.authoring.publishing;

import io.quarkus.logging.Log;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import onbai.platform.database.DatabaseFault;
import onbai.platform.database.StoredJson;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Bearer;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Refusal;
import onbai.platform.web.guard.RequestBodies;

/**
 * Takes a course from {@code publish --url}. It is a Vert.x route so that it comes before the site's limit on bodies,
 * and checks the token before it reads a byte.
 */
@Singleton
class UploadRoute {
    private static final String PATH = "/api/v1/courses/:course/revisions";
    private static final Limit PER_COURSE = new Limit("upload", 120, Duration.ofHours(1));
    private static final int MOST_AT_ONCE = 4;
    private static final Duration LONGEST_UPLOAD = Duration.ofMinutes(10);

    private final Vertx vertx;
    private final PublishTokens tokens;
    private final RateLimiter limiter;
    private final PublishUpload publishUpload;

    /** Bounds the disk that uploads take. One thread reads them, which bounds the memory. */
    private final Semaphore places = new Semaphore(MOST_AT_ONCE);

    private final WorkerExecutor reader;

    UploadRoute(Vertx vertx, PublishTokens tokens, RateLimiter limiter, PublishUpload publishUpload) {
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
                .compose(by -> places.tryAcquire()
                        ? receive(request, course, by).andThen(unused -> places.release())
                        : Future.failedFuture(Refusal.unavailable()))
                .onSuccess(result -> context.response()
                        .setStatusCode(result.plan() == null ? 422 : 200)
                        .putHeader("Content-Type", "application/json")
                        .end(StoredJson.write(result)))
                .onFailure(failure -> ErrorReply.send(context, refusal(failure)));
    }

    private String admit(String course, HttpServerRequest request) {
        String by = tokens.admit(course, Bearer.token(request));
        long length = RequestBodies.length(request);
        if (length < 0) {
            throw new Refusal(411, "publishing.lengthRequired");
        } else if (length > Archive.MOST_BYTES) {
            throw Archive.tooLarge();
        }
        limiter.require(PER_COURSE, course);
        return by;
    }

    private Future<PublishUpload.Result> receive(HttpServerRequest request, String course, String by) {
        // Whatever its value, so that a slip in it never publishes.
        boolean dryRun = request.params().contains("dry-run");
        RequestBodies.invite(request);
        return vertx.fileSystem()
                .createTempFile("onbai-upload", ".zip")
                .compose(zip -> save(request, zip)
                        .compose(saved ->
                                reader.executeBlocking(() -> publishUpload.run(course, Path.of(zip), dryRun, by)))
                        .eventually(() -> vertx.fileSystem().delete(zip)));
    }

    private Future<Void> save(HttpServerRequest request, String zip) {
        return vertx.fileSystem()
                .open(zip, new OpenOptions().setWrite(true))
                .compose(file -> request.pipe()
                        .endOnComplete(false)
                        .to(file)
                        .timeout(LONGEST_UPLOAD.toSeconds(), TimeUnit.SECONDS)
                        .eventually(() -> file.close())
                        .recover(cutOff -> Future.failedFuture(Refusal.invalid("publishing.cutOff"))));
    }

    private static Refusal refusal(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        } else if (DatabaseFault.isOutage(failure)) {
            return Refusal.unavailable();
        }
        Log.error("Could not publish an upload", failure);
        return new Refusal(500, "web.fault");
    }
}
