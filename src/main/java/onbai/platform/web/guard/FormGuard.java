package onbai.platform.web.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import io.quarkus.runtime.configuration.MemorySize;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import onbai.platform.web.ErrorReply;
import onbai.platform.web.Refusal;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Refuses the forms on which Quarkus's parser throws: on the event loop, that goes past the exception mappers to a 500. */
@Singleton
class FormGuard {
    private static final String FORM = "application/x-www-form-urlencoded";

    private static final Pattern OTHER_CHARSET = Pattern.compile("charset=(?!\"?(utf-8|iso-8859-1)\"?(;|$))");
    private static final Pattern BROKEN_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");

    private final long mostFieldBytes;
    private final int mostFields;

    FormGuard(
            @ConfigProperty(name = "quarkus.http.limits.max-form-attribute-size") MemorySize mostField,
            @ConfigProperty(name = "quarkus.http.limits.max-parameters") int mostFields) {
        this.mostFieldBytes = mostField.asLongValue();
        this.mostFields = mostFields;
    }

    void install(@Observes Router router) {
        router.route().order(RequestBodies.ORDER + 1).handler(context -> {
            Refusal refusal = refusal(context);
            if (refusal == null) {
                context.next();
            } else {
                ErrorReply.send(context, refusal);
            }
        });
    }

    private @Nullable Refusal refusal(RoutingContext context) {
        String header = context.request().getHeader(HttpHeaders.CONTENT_TYPE);
        String type = header == null ? "" : header.toLowerCase(Locale.ROOT);
        // Only a route that blocks can read a multipart form safely.
        if (type.startsWith("multipart/") && !context.request().path().endsWith(Uploads.PATH_END)) {
            return Refusal.invalid("web.wrongType");
        } else if (!type.startsWith(FORM) || context.body().isEmpty()) {
            return null;
        }
        String body = context.body().buffer().toString(ISO_8859_1);
        List<String> fields = Splitter.on('&').limit(mostFields + 1).splitToList(body);
        if (fields.size() > mostFields
                || OTHER_CHARSET.matcher(type).find()
                || BROKEN_ESCAPE.matcher(body).find()) {
            return Refusal.invalid("web.malformed");
        }
        boolean tooLarge = fields.stream().anyMatch(field -> field.length() >= mostFieldBytes);
        return tooLarge ? new Refusal(413, "web.fieldTooLarge") : null;
    }
}
