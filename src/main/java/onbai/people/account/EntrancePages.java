package onbai.people.account;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The pages by which a browser gets a session, and the route by which it gives one up. */
@Path("/")
public class EntrancePages {
    private final Caller caller;
    private final SignUp signUp;
    private final SignIn signIn;
    private final SignOut signOut;
    private final FirstAdmin firstAdmin;
    private final SignUpRules rules;

    EntrancePages(
            Caller caller, SignUp signUp, SignIn signIn, SignOut signOut, FirstAdmin firstAdmin, SignUpRules rules) {
        this.caller = caller;
        this.signUp = signUp;
        this.signIn = signIn;
        this.signOut = signOut;
        this.firstAdmin = firstAdmin;
        this.rules = rules;
    }

    @GET
    @Path("sign-up")
    public Response signUpPage(@RestQuery @Nullable String next) {
        return forVisitors(Form.of(null, null, next), form -> Templates.signUp(form, rules.way(next)));
    }

    @POST
    @Path("sign-up")
    public Uni<Response> signUp(
            @RestForm @Nullable String name,
            @RestForm @Nullable String email,
            @RestForm @Nullable String password,
            @RestForm @Nullable String zone,
            @RestForm @Nullable String next) {
        Origin origin = caller.origin(zone);
        return Form.of(name, email, next)
                .enter(
                        caller.request(),
                        form -> Templates.signUp(form, SignUpRules.Way.BY_PASSWORD),
                        () -> signUp.run(
                                NewAccount.of(email, name, password),
                                origin,
                                next,
                                account -> signIn.as(account, origin)));
    }

    @GET
    @Path("sign-in")
    public Response signInPage(@RestQuery @Nullable String next, @RestQuery boolean required) {
        return forVisitors(
                Form.of(null, null, next), form -> Templates.signIn(form, required ? reasonKey(form.next()) : ""));
    }

    @POST
    @Path("sign-in")
    public Uni<Response> signIn(
            @RestForm @Nullable String email,
            @RestForm @Nullable String password,
            @RestForm @Nullable String zone,
            @RestForm @Nullable String next) {
        return Form.of(null, email, next)
                .enter(
                        caller.request(),
                        form -> Templates.signIn(form, ""),
                        () -> signIn.run(email, password, caller.origin(zone)));
    }

    @GET
    @Path(FirstAdmin.PATH + "{token}")
    public Response firstAdminPage(String token) {
        firstAdmin.requireOpen(token);
        return caller.page(Templates.firstAdmin(Form.of(null, null, null), token));
    }

    @POST
    @Path(FirstAdmin.PATH + "{token}")
    @Blocking
    public Uni<Response> claimAdmin(
            String token,
            @RestForm @Nullable String name,
            @RestForm @Nullable String email,
            @RestForm @Nullable String password,
            @RestForm @Nullable String zone) {
        firstAdmin.requireOpen(token);
        return Form.of(name, email, null)
                .enter(
                        caller.request(),
                        form -> Templates.firstAdmin(form, token),
                        () -> firstAdmin.claim(token, NewAccount.of(email, name, password), caller.origin(zone)));
    }

    @POST
    @Path("sign-out")
    @Blocking
    public Uni<Response> signOut() {
        HttpServerRequest request = caller.request();
        return signOut.run(caller.token()).map(done -> {
            Cookies.signOut(request);
            return LocalPath.redirect("/");
        });
    }

    /** Why the page that a visitor asked for needs an account. */
    private static String reasonKey(String path) {
        return switch (path.replaceFirst("^/([a-z]*).*", "$1")) {
            case "courses", "items", "exercises", "premium" -> "account.neededForLesson";
            case "review", "memory", "results", "checkpoints" -> "account.neededForWork";
            case "teach", "author", "admin" -> "account.neededForStaff";
            case "confirm" -> "account.neededToConfirm";
            default -> "account.needed";
        };
    }

    private Response forVisitors(Form form, Function<Form, TemplateInstance> page) {
        return caller.viewer().isPresent() ? LocalPath.redirect(form.next()) : caller.page(page.apply(form));
    }
}
