package onbai.people.entrance;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import onbai.people.account.AccountLinks;
import onbai.people.account.Caller;
import onbai.people.account.NewAccount;
import onbai.people.account.Origin;
import onbai.people.account.ProveAddress;
import onbai.people.account.Viewer;
import onbai.people.credential.Passwords;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.server.Cancellable;
import org.jspecify.annotations.Nullable;

/** Asking for a link, and using one. Opening a link spends nothing, since mail scanners open them too. */
@Path("/")
public class LinkPages {
    private final Caller caller;
    private final Passwords passwords;
    private final AskForLink askForLink;
    private final ProveAddress proveAddress;
    private final SignUpByMail signUpByMail;

    LinkPages(
            Caller caller,
            Passwords passwords,
            AskForLink askForLink,
            ProveAddress proveAddress,
            SignUpByMail signUpByMail) {
        this.caller = caller;
        this.passwords = passwords;
        this.askForLink = askForLink;
        this.proveAddress = proveAddress;
        this.signUpByMail = signUpByMail;
    }

    @GET
    @Path("password")
    public Response forgotten(@RestQuery @Nullable String next) {
        return caller.page(Templates.forgotten(
                Form.of(null, caller.viewer().map(Viewer::email).orElse(null), next)));
    }

    @POST
    @Path("password")
    public Response askForReset(@RestForm @Nullable String email, @RestForm @Nullable String next) {
        Form form = Form.of(null, email, next);
        return ask(form, Templates::forgotten, () -> askForLink.reset(email, form.next(), caller.origin(null)));
    }

    @POST
    @Path("sign-up/by-mail")
    public Response askToSignUp(@RestForm @Nullable String email, @RestForm @Nullable String next) {
        Form form = Form.of(null, email, next);
        return ask(
                form,
                refused -> Templates.signUp(refused, SignUpRules.Way.BY_MAIL),
                () -> askForLink.signUp(email, form.next(), caller.origin(null)));
    }

    @GET
    @Path(SignUpByMail.PATH + "{token}")
    public Response signUpPage(String token) {
        SignUpLink link = signUpByMail.open(token);
        return caller.page(Templates.finishSignUp(Form.of(null, link.email, link.next), token));
    }

    @POST
    @Path(SignUpByMail.PATH + "{token}")
    @Cancellable(false)
    public Uni<Response> signUp(
            String token,
            @RestForm @Nullable String name,
            @RestForm @Nullable String password,
            @RestForm @Nullable String zone) {
        HttpServerRequest request = caller.request();
        Origin origin = caller.origin(zone);
        return passwords
                .outOfTurn(() -> signUpByMail.open(token))
                .chain(link -> Form.of(name, link.email, link.next)
                        .enter(request, refused -> Templates.finishSignUp(refused, token), () -> {
                            NewAccount fields = NewAccount.of(link.email, name, password);
                            return passwords.inTurn(() -> signUpByMail.finish(fields, origin, link.next));
                        }));
    }

    @GET
    @Path("check-mail")
    public Response checkMail(@RestQuery @Nullable String next) {
        return caller.page(Templates.checkMail(LocalPath.orHome(next)));
    }

    @GET
    @Path("password/{token}")
    public Response passwordPage(String token) {
        return caller.page(Templates.newPassword(formFor(token), token));
    }

    @POST
    @Path("password/{token}")
    @Cancellable(false)
    public Uni<Response> setPassword(
            String token, @RestForm @Nullable String password, @RestForm @Nullable String zone) {
        HttpServerRequest request = caller.request();
        Origin origin = caller.origin(zone);
        return passwords
                .outOfTurn(() -> formFor(token))
                .chain(form -> form.enter(
                        request,
                        refused -> Templates.newPassword(refused, token),
                        () -> proveAddress.setPasswordInTurn(token, password, origin)));
    }

    @POST
    @Path("account/confirmation")
    public Response askForConfirmation() {
        askForLink.confirmation(caller.signedIn(), caller.origin(null));
        return LocalPath.redirect("/account?saved=confirmation");
    }

    @GET
    @Path("confirm/{token}")
    public Response confirmPage(String token) {
        long account = proveAddress.confirming(token);
        Viewer viewer = caller.signedIn();
        ProveAddress.requireOwn(account, viewer);
        return caller.page(Templates.confirm(viewer.email(), token));
    }

    @POST
    @Path("confirm/{token}")
    public Response confirm(String token) {
        proveAddress.confirm(token, caller.signedIn());
        return LocalPath.redirect("/account?saved=confirmed");
    }

    private Form formFor(String token) {
        AccountLinks.Heading link = proveAddress.resetting(token);
        return Form.of(null, link.email(), link.next());
    }

    private Response ask(Form form, Function<Form, TemplateInstance> page, Runnable useCase) {
        try {
            useCase.run();
            return LocalPath.redirect("/check-mail?next=" + LocalPath.parameter(form.next()));
        } catch (Refusal refusal) {
            return form.refused(refusal, caller.frame(), page);
        }
    }
}
