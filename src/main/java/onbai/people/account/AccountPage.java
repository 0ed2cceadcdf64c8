package onbai.people.account;

import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import onbai.platform.database.Database;
import onbai.platform.web.Frame;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One's own account: name, time zone and password. */
@Path("/")
@Blocking
public class AccountPage {
    /** The zones named after a place. The rest of the list is old aliases and fixed offsets. */
    private static final Pattern OFFERED_ZONE =
            Pattern.compile("UTC|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+");

    private final Caller caller;
    private final EditProfile editProfile;
    private final ChangePassword changePassword;
    private final Database database;

    AccountPage(Caller caller, EditProfile editProfile, ChangePassword changePassword, Database database) {
        this.caller = caller;
        this.editProfile = editProfile;
        this.changePassword = changePassword;
        this.database = database;
    }

    @GET
    @Path("account")
    public Response show(@RestQuery @DefaultValue("") String saved) {
        Viewer viewer = caller.signedIn();
        return caller.page(page(
                own(),
                Form.of(viewer.name(), viewer.email(), null),
                viewer.zone().getId(),
                saved));
    }

    @POST
    @Path("account")
    public Uni<Response> editProfile(@RestForm @Nullable String name, @RestForm @Nullable String zone) {
        Viewer viewer = caller.signedIn();
        return save(
                "profile",
                Form.of(name, viewer.email(), null),
                Fields.zone(zone).orElse(viewer.zone().getId()),
                () -> editProfile.run(viewer, name, zone));
    }

    @POST
    @Path("account/password")
    public Uni<Response> changePassword(@RestForm @Nullable String current, @RestForm @Nullable String password) {
        Viewer viewer = caller.signedIn();
        HttpServerRequest request = caller.request();
        Origin origin = caller.origin(null);
        return save(
                "password",
                Form.of(viewer.name(), viewer.email(), null),
                viewer.zone().getId(),
                () -> changePassword
                        .run(viewer, current, password, origin)
                        .invoke(session -> Cookies.signIn(request, session)));
    }

    private Uni<Response> save(String section, Form form, String zone, Supplier<Uni<?>> useCase) {
        Frame frame = caller.frame();
        Account account = own();
        return Uni.createFrom()
                .<Object>deferred(useCase)
                .map(done -> LocalPath.redirect("/account?saved=" + section))
                .onFailure(Refusal.class)
                .recoverWithItem(
                        refusal -> form.refused(refusal, frame, refused -> page(account, refused, zone, section)));
    }

    private Account own() {
        Viewer viewer = caller.signedIn();
        return database.inTransaction(() -> Account.of(viewer));
    }

    private static TemplateInstance page(Account account, Form form, String zone, String section) {
        List<String> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.equals(zone) || OFFERED_ZONE.matcher(id).matches())
                .sorted()
                .toList();
        return Templates.account(form, zone, zones, section, account.confirmed, account.passwordHash != null);
    }
}
