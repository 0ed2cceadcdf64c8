package onbai.platform.web.guard;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.core.Response;
import java.nio.file.Path;
import java.time.Duration;
import onbai.platform.scratch.Scratch;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Refusal;
import org.apache.commons.io.function.IOFunction;

/**
 * Takes a file that is too large for a form. It comes as the whole body of a POST to a path that ends in
 * {@code /upload}, as {@code application/octet-stream}, and is not read until its route has admitted the sender.
 */
@Singleton
public class Uploads {
    /** How the path of every route that takes files ends. */
    static final String PATH_END = "/upload";

    private static final String LENGTH = "onbai.uploadLength";
    private static final String TYPE = "application/octet-stream";
    private static final int MOST_OF_ONE_SENDER = 2;
    private static final long MOST_BYTES_AT_ONCE = 4L << 30;
    private static final Duration LONGEST = Duration.ofMinutes(10);

    private final Vertx vertx;
    private final Multiset<Long> senders = HashMultiset.create();
    private long bytesUnderWay;

    Uploads(Vertx vertx) {
        this.vertx = vertx;
    }

    void install(@Observes Router router) {
        router.route().order(RequestBodies.ORDER - 1).handler(Uploads::holdBack);
    }

    /** Without its length, neither the site's limit on bodies nor their reader takes notice of it. */
    private static void holdBack(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (request.method().equals(HttpMethod.POST)
                && request.path().endsWith(PATH_END)
                && request.headers().contains(HttpHeaders.CONTENT_TYPE, TYPE, true)) {
            long length = RequestBodies.length(request.pause());
            if (length < 0) {
                ErrorReply.send(context, new Refusal(411, "web.lengthRequired"));
                return;
            }
            context.put(LENGTH, length);
            request.headers().remove(HttpHeaders.CONTENT_LENGTH);
        }
        context.next();
    }

    /** The bytes that are on their way. It refuses a request that is no upload, an empty file and one over the limit. */
    public static long length(RoutingContext context, int mostMegabytes) {
        Long length = context.get(LENGTH);
        if (length == null) {
            throw Refusal.invalid("web.wrongType");
        } else if (length == 0) {
            throw Refusal.invalid("web.emptyFile");
        } else if (length > (long) mostMegabytes << 20) {
            throw new Refusal(413, "web.tooLarge", mostMegabytes);
        }
        return length;
    }

    /** No thread waits for the sender. {@code use} runs on a worker, outside the request's scope, and the file goes after it. */
    public void receive(
            RoutingContext context,
            long account,
            int mostMegabytes,
            AsyncResponse response,
            IOFunction<Path, Response> use) {
        long length = length(context, mostMegabytes);
        var tooSlow = new Refusal(408, "web.tooSlow", LONGEST.toSeconds());
        enter(account, length);

        vertx.getOrCreateContext()
                .runOnContext(unused -> vertx.executeBlocking(() -> Scratch.file("upload"), false)
                        .compose(file -> RequestBodies.save(vertx, context.request(), file, LONGEST, tooSlow)
                                .compose(saved -> vertx.executeBlocking(() -> use.apply(file), false))
                                .eventually(() -> vertx.fileSystem().delete(file.toString())))
                        .andThen(either -> leave(account, length))
                        .onSuccess(response::resume)
                        .onFailure(response::resume));
    }

    private synchronized void enter(long account, long length) {
        if (senders.count(account) >= MOST_OF_ONE_SENDER) {
            throw new Refusal(429, "web.uploadsUnderWay", MOST_OF_ONE_SENDER);
        } else if (bytesUnderWay + length > MOST_BYTES_AT_ONCE) {
            throw Refusal.unavailable();
        }
        senders.add(account);
        bytesUnderWay += length;
    }

    private synchronized void leave(long account, long length) {
        senders.remove(account);
        bytesUnderWay -= length;
    }
}
