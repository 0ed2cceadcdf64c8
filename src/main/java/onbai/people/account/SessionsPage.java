package onbai.people.account;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where one is signed in. */
@Path("/")
@Blocking
public class SessionsPage {
    private final Caller caller;
    private final OwnSessions sessions;

    SessionsPage(Caller caller, OwnSessions sessions) {
        this.caller = caller;
        this.sessions = sessions;
    }

    @GET
    @Path("account/sessions")
    public Response show(@RestQuery boolean ended) {
        return caller.page(Templates.sessions(sessions.list(caller.signedIn(), caller.session()), ended));
    }

    @POST
    @Path("account/sessions/{id}/end")
    public Uni<Response> endOne(String id) {
        return end(id);
    }

    @POST
    @Path("account/sessions/end-others")
    public Uni<Response> endOthers() {
        return end(null);
    }

    private Uni<Response> end(@Nullable String id) {
        return sessions.end(caller.signedIn(), caller.session(), id)
                .map(done -> LocalPath.redirect("/account/sessions?ended=true"));
    }
}
