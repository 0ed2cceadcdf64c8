package onbai.platform.web;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A refusal in the form that its request expects: a JSON problem, a fragment or a page. */
public record ErrorReply(int status, Map<String, String> headers, String body) {

    private static final Duration LINGER = Duration.ofSeconds(5);
    private static final String SIGN_IN_REQUIRED = "&required=true";

    @CheckedTemplate(basePath = "web")
    static class Templates {
        static native TemplateInstance error(
                int status, boolean showsStatus, String heading, String reason, Refusal.WayOut wayOut);

        static native TemplateInstance errorNotice(int status, String reason, Refusal.WayOut wayOut);
    }

    /**
     * For a filter, which runs outside the exception mappers. What is left of the body is thrown away, for just long
     * enough that a client which is still sending hears why.
     */
    public static void send(RoutingContext context, Refusal refusal) {
        HttpServerRequest request = context.request();
        if (!request.isEnded()) {
            long timer = context.vertx()
                    .setTimer(LINGER.toMillis(), unused -> request.connection().close());
            request.handler(ignored -> {})
                    .endHandler(ended -> context.vertx().cancelTimer(timer))
                    .resume();
        }
        ErrorReply reply = of(request, refusal);
        context.response().headers().addAll(reply.headers);
        context.response().setStatusCode(reply.status).end(reply.body);
    }

    static ErrorReply of(HttpServerRequest request, Refusal refusal) {
        int status = refusal.status();
        Frame frame = Frame.shared(Language.of(request), LocalPath.toReturnTo(request));
        String reason = (status == 401 && Htmx.expectsSession(request) ? Refusal.sessionEnded() : refusal)
                .reason(frame.language());
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", Frame.HTML));
        Duration wait = refusal.retryAfter();
        if (wait != null) {
            headers.put("Retry-After", Long.toString(wait.toSeconds()));
        }
        if (status == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        if (wantsJson(request)) {
            headers.put("Content-Type", "application/problem+json");
            String title = HttpResponseStatus.valueOf(status).reasonPhrase();
            JsonObject problem = JsonObject.of("title", title, "status", status, "detail", reason);
            return new ErrorReply(status, headers, problem.encode());
        } else if (Htmx.sentByScript(request)) {
            return new ErrorReply(
                    status, headers, frame.render(Templates.errorNotice(status, reason, refusal.wayOut())));
        } else if (status == 401 && Bearer.token(request) == null) {
            String signIn = "/sign-in?next=" + LocalPath.parameter(frame.path()) + SIGN_IN_REQUIRED;
            return new ErrorReply(303, Map.of("Location", signIn), "");
        }
        String ownKey = refusal.headingKey();
        String heading = frame.language().text(ownKey == null ? headingKey(status) : ownKey);
        return new ErrorReply(
                status,
                headers,
                frame.render(Templates.error(status, ownKey == null, heading, reason, refusal.wayOut())));
    }

    /** Whether a redirect to {@code location} is a refusal. */
    public static boolean asksToSignIn(@Nullable String location) {
        return location != null && location.endsWith(SIGN_IN_REQUIRED);
    }

    private static String headingKey(int status) {
        return switch (status) {
            case 401, 403 -> "web.errorLocked";
            case 404 -> "web.errorNotFound";
            case 429, 503 -> "web.errorLater";
            default -> "web.errorOther";
        };
    }

    Response toResponse() {
        Response.ResponseBuilder reply = Response.status(status).entity(body);
        headers.forEach(reply::header);
        return reply.build();
    }

    private static boolean wantsJson(HttpServerRequest request) {
        String accepted = request.getHeader("accept");
        return request.path().startsWith("/api/") || (accepted != null && accepted.startsWith("application/json"));
    }
}
