package onbai.people.entrance;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Caller;
import onbai.people.account.NewAccount;
import onbai.people.account.Sessions;
import onbai.people.account.SignIn;
import onbai.people.account.Viewer;
import onbai.platform.web.Refusal;
import org.jspecify.annotations.Nullable;

/** Accounts and sessions for scripts. These routes set no cookie: the token comes back as a bearer token. */
@Path("/")
@Produces(MediaType.APPLICATION_JSON)
public class AccountApi {

    record Registration(
            @Nullable String email,
            @Nullable String name,
            @Nullable String password,
            @Nullable String zone) {}

    record Credentials(@Nullable String email, @Nullable String password) {}

    record Session(String token) {}

    record Me(String email, String name) {
        static Me of(Viewer viewer) {
            return new Me(viewer.email(), viewer.name());
        }
    }

    private final Caller caller;
    private final SignUp signUp;
    private final SignIn signIn;
    private final Sessions sessions;

    AccountApi(Caller caller, SignUp signUp, SignIn signIn, Sessions sessions) {
        this.caller = caller;
        this.signUp = signUp;
        this.signIn = signIn;
        this.sessions = sessions;
    }

    @POST
    @Path("api/v1/accounts")
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<Response> signUp(@Nullable Registration body) {
        Registration typed = required(body);
        return signUp.inTurn(
                NewAccount.of(typed.email(), typed.name(), typed.password()),
                caller.origin(typed.zone()),
                null,
                account -> Response.status(201).entity(Me.of(account.viewer())).build());
    }

    @POST
    @Path("api/v1/session")
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<Session> signIn(@Nullable Credentials body) {
        Credentials typed = required(body);
        return signIn.inTurn(typed.email(), typed.password(), caller.origin(null))
                .map(signedIn -> new Session(signedIn.token()));
    }

    @DELETE
    @Path("api/v1/session")
    public void signOut() {
        caller.signedIn();
        sessions.signOut(caller.token());
    }

    @GET
    @Path("api/v1/me")
    public Uni<Me> me() {
        return caller.find().map(viewer -> Me.of(viewer.orElseThrow(Refusal::signInFirst)));
    }

    private static <T> T required(@Nullable T body) {
        if (body == null) {
            throw Refusal.invalid("web.noBody");
        }
        return body;
    }
}
