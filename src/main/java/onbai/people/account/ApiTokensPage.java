package onbai.people.account;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** Making and revoking one's tokens for scripts. */
@Path("/")
@Blocking
public class ApiTokensPage {
    private final Caller caller;
    private final ApiTokens tokens;
    private final OwnSessions sessions;

    ApiTokensPage(Caller caller, ApiTokens tokens, OwnSessions sessions) {
        this.caller = caller;
        this.tokens = tokens;
        this.sessions = sessions;
    }

    @GET
    @Path("account/tokens")
    public Response show() {
        return caller.page(Templates.tokens(Form.of(null, null, null), tokens.list(caller.signedIn()), ""));
    }

    /** The reply is the only place where the token is ever shown. */
    @POST
    @Path("account/tokens")
    public Response create(@RestForm @Nullable String name) {
        Viewer owner = caller.signedIn();
        try {
            String token = tokens.create(owner, caller.session(), name);
            return caller.page(Templates.tokens(Form.of(null, null, null), tokens.list(owner), token));
        } catch (Refusal refusal) {
            return Form.of(name, null, null)
                    .refused(refusal, caller.frame(), form -> Templates.tokens(form, tokens.list(owner), ""));
        }
    }

    @POST
    @Path("account/tokens/{id}/revoke")
    public Uni<Response> revoke(String id) {
        return sessions.end(caller.signedIn(), caller.session(), id).map(done -> LocalPath.redirect("/account/tokens"));
    }
}
