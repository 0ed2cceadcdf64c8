package onbai.platform.web;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.google.common.base.Throwables;
import io.quarkus.logging.Log;
import io.vertx.core.http.HttpClosedException;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.nio.channels.ClosedChannelException;
import java.nio.file.FileSystemException;
import java.util.Arrays;
import java.util.Optional;
import onbai.platform.database.DatabaseFault;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.core.multipart.FormDataParser;

/** Turns whatever a route throws into a refusal. Only a fault of our own is a 500, and it shows no detail. */
public class Failures {
    /** The key under which a request's context holds the id of the account that is signed in. */
    public static final String OWN_ACCOUNT = "onbai.account";

    private static final OutageLog OUTAGES = new OutageLog();

    /** The narrower types are named because Quarkus has mappers of its own for them. */
    @ServerExceptionMapper({
        Throwable.class,
        WebApplicationException.class,
        NotFoundException.class,
        MismatchedInputException.class
    })
    Response reply(Throwable failure, RoutingContext context) {
        return ErrorReply.of(context.request(), refusal(failure, context)).toResponse();
    }

    /** Also for a Vert.x route, which the mapper does not reach. It logs a fault. */
    public static Refusal refusal(Throwable failure, RoutingContext context) {
        HttpServerRequest request = context.request();
        for (Throwable cause : Throwables.getCausalChain(failure)) {
            if (cause instanceof Refusal refusal) {
                return refusal;
            } else if (cause instanceof JsonProcessingException json) {
                return malformed(json);
            } else if (cause instanceof HttpClosedException || cause instanceof ClosedChannelException) {
                // The client left before it was answered, which is no fault of ours.
                return Refusal.invalid("web.malformed");
            }
        }
        if (failure instanceof WebApplicationException web) {
            int status = web.getResponse().getStatus();
            return switch (status) {
                case 404 -> Refusal.notFound();
                case 405 -> new Refusal(status, "web.wrongMethod", request.method());
                case 413 -> new Refusal(status, "web.fieldTooLarge");
                case 415 -> new Refusal(status, "web.wrongType");
                default -> new Refusal(status, "web.malformed");
            };
        } else if (DatabaseFault.isOutage(failure)) {
            OUTAGES.line(failure, System.nanoTime()).ifPresent(line -> Log.warn(line));
            return Refusal.unavailable();
        } else if (DatabaseFault.isUnstorableText(failure) || isUnreadableForm(failure)) {
            return Refusal.invalid("web.malformed");
        }
        Optional<Long> deleted = DatabaseFault.missingRow(failure, "account");
        if (deleted.isPresent()) {
            // The request lost a race with the account's deletion, and is answered as if it had come after.
            return deleted.get().equals(context.get(OWN_ACCOUNT)) ? Refusal.signInFirst() : Refusal.notFound();
        }
        Log.errorf(failure, "%s failed", request.method());
        return new Refusal(500, "web.fault");
    }

    /** The form parsers throw no type of their own. A file that they cannot write is a fault of ours. */
    private static boolean isUnreadableForm(Throwable failure) {
        Throwable cause = Throwables.getRootCause(failure);
        return !(cause instanceof FileSystemException)
                && Arrays.stream(cause.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().startsWith(FormDataParser.class.getPackageName()));
    }

    private static Refusal malformed(JsonProcessingException json) {
        if (json instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            return Refusal.invalid(
                    "web.wrongField", String.valueOf(mapping.getPath().get(0).getFieldName()));
        }
        JsonLocation place = json.getLocation() == null ? JsonLocation.NA : json.getLocation();
        return Refusal.invalid("web.notJson", Math.max(1, place.getLineNr()), Math.max(1, place.getColumnNr()));
    }
}
