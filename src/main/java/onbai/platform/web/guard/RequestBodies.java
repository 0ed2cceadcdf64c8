package onbai.platform.web.guard;

import com.google.common.primitives.Longs;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.runtime.RouteConstants;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.file.OpenOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Refusal;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Reads each request's whole body on the event loop, so that no worker thread waits for a slow sender. */
@Singleton
public class RequestBodies {
    /** A route that reads its own body goes before this. */
    public static final int ORDER = RouteConstants.ROUTE_ORDER_UPLOAD_LIMIT - 1;

    /** An answer or a sign-in is smaller, and so is never refused for what others hold. */
    private static final int FREE_BYTES = 16 << 10;

    private final long mostBytes;
    private final Duration longest;
    private final Semaphore memory;

    @Inject
    RequestBodies(@ConfigProperty(name = "quarkus.http.limits.max-body-size") MemorySize most) {
        this(most.asLongValue(), Duration.ofMinutes(2), 16 << 20);
    }

    RequestBodies(long mostBytes, Duration longest, int mostBytesAtOnce) {
        this.mostBytes = mostBytes;
        this.longest = longest;
        this.memory = new Semaphore(mostBytesAtOnce);
    }

    /** In bytes; negative if the body comes in chunks. */
    public static long length(HttpServerRequest request) {
        if (request.headers().contains(HttpHeaders.TRANSFER_ENCODING)) {
            return -1;
        }
        String header = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        return header == null ? 0 : Objects.requireNonNullElse(Longs.tryParse(header), -1L);
    }

    /** Writes the body of a paused request to a file, for a route that reads its own. */
    public static Future<Void> save(
            Vertx vertx, HttpServerRequest request, Path path, Duration longest, Refusal ifCutOff) {
        invite(request);
        return vertx.fileSystem()
                .open(path.toString(), new OpenOptions().setWrite(true))
                .compose(file -> request.pipe()
                        .endOnComplete(false)
                        .to(file)
                        .timeout(longest.toSeconds(), TimeUnit.SECONDS)
                        .eventually(() -> file.close())
                        .recover(cutOff -> Future.failedFuture(ifCutOff)));
    }

    /** Tells a client that waits for leave to send its body, once. */
    private static void invite(HttpServerRequest request) {
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.headers().remove(HttpHeaders.EXPECT);
            request.response().writeContinue();
        }
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::receive);
    }

    private void receive(RoutingContext context) {
        long length = length(context.request());
        if (length == 0) {
            context.next();
        } else if (length > mostBytes) {
            ErrorReply.send(context, tooLarge());
        } else {
            new Reading(context).start();
        }
    }

    private Refusal tooLarge() {
        return new Refusal(413, "web.tooLarge", mostBytes >> 20);
    }

    private final class Reading {
        private final RoutingContext context;
        private final Buffer body = Buffer.buffer();
        private int held;

        Reading(RoutingContext context) {
            this.context = context;
        }

        void start() {
            long timer = context.vertx()
                    .setTimer(
                            longest.toMillis(),
                            late -> ErrorReply.send(context, new Refusal(408, "web.tooSlow", longest.toSeconds())));
            context.addEndHandler(answeredOrClosed -> {
                context.vertx().cancelTimer(timer);
                memory.release(held);
            });
            invite(context.request());
            context.request()
                    .handler(this::add)
                    .endHandler(ended -> {
                        context.vertx().cancelTimer(timer);
                        ((RoutingContextInternal) context).setBody(body);
                        context.next();
                    })
                    .resume();
        }

        private void add(Buffer part) {
            int length = body.length() + part.length();
            int needed = Math.max(0, length - FREE_BYTES - held);
            if (length > mostBytes) {
                ErrorReply.send(context, tooLarge());
            } else if (!memory.tryAcquire(needed)) {
                ErrorReply.send(context, Refusal.unavailable());
            } else {
                held += needed;
                body.appendBuffer(part);
            }
        }
    }
}
