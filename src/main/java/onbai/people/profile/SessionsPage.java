package onbai.people.profile;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.people.account.Caller;
import onbai.people.account.OwnSessions;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Where one is signed in. */
@Path("/")
public class SessionsPage {
    @CheckedTemplate(basePath = "account")
    static class Templates {
        static native TemplateInstance sessions(List<OwnSessions.Listed> sessions, boolean ended);
    }

    private final Caller caller;
    private final OwnSessions sessions;

    SessionsPage(Caller caller, OwnSessions sessions) {
        this.caller = caller;
        this.sessions = sessions;
    }

    @GET
    @Path("account/sessions")
    public Response show(@RestQuery boolean ended) {
        return caller.page(Templates.sessions(sessions.signIns(caller.signedIn(), caller.session()), ended));
    }

    @POST
    @Path("account/sessions/{id}/end")
    public Response endOne(String id) {
        return end(id);
    }

    @POST
    @Path("account/sessions/end-others")
    public Response endOthers() {
        return end(null);
    }

    private Response end(@Nullable String id) {
        sessions.end(caller.signedIn(), caller.session(), id);
        return LocalPath.redirect("/account/sessions?ended=true");
    }
}
