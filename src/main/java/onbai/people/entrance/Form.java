package onbai.people.entrance;

import static java.util.Objects.requireNonNullElse;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import onbai.people.account.Cookies;
import onbai.people.account.SignedIn;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * A form as it is shown: what was typed, passwords aside, and why it was refused.
 *
 * @param faulty the name of the field that {@code problem} is about, or empty if it is about the whole form
 */
public record Form(
        String name, String email, String next, @Nullable String problem, String faulty) {
    /** A message about one field has a key that starts with the field's name. */
    private static final List<String> FIELDS = List.of("name", "email", "password", "current", "zone");

    public static Form of(@Nullable String name, @Nullable String email, @Nullable String next) {
        return new Form(requireNonNullElse(name, ""), requireNonNullElse(email, ""), LocalPath.orHome(next), null, "");
    }

    /** Signs the browser in and sends it on, or shows the form again. */
    Uni<Response> enter(
            HttpServerRequest request,
            Function<Form, TemplateInstance> page,
            Supplier<Uni<? extends SignedIn>> useCase) {
        return Uni.createFrom()
                .<SignedIn>deferred(useCase)
                .invoke(session -> Cookies.signIn(request, session))
                .map(session -> LocalPath.redirect(next))
                .onFailure(Refusal.class)
                .recoverWithItem(refusal -> refused(refusal, Frame.personal(request, null, false), page));
    }

    /** The form again, with the reason. */
    public Response refused(Refusal refusal, Frame frame, Function<Form, TemplateInstance> page) {
        String field = FIELDS.stream()
                .filter(candidate -> refusal.key().startsWith("account." + candidate))
                .findFirst()
                .orElse("");
        // 401 would ask the browser for HTTP authentication.
        int status = refusal.status() == 401 ? 400 : refusal.status();
        var shown = new Form(name, email, next, refusal.reason(frame.language()), field);
        Duration wait = refusal.retryAfter();
        return Response.fromResponse(frame.respond(status, page.apply(shown)))
                .header("Retry-After", wait == null ? null : wait.toSeconds())
                .build();
    }
}
