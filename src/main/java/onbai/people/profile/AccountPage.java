package onbai.people.profile;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import onbai.people.account.Account;
import onbai.people.account.Caller;
import onbai.people.account.ChangePassword;
import onbai.people.account.Cookies;
import onbai.people.account.EditProfile;
import onbai.people.account.Fields;
import onbai.people.account.Origin;
import onbai.people.account.Viewer;
import onbai.people.credential.Passwords;
import onbai.people.entrance.Form;
import onbai.platform.mail.Address;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.server.Cancellable;
import org.jspecify.annotations.Nullable;

/** One's own account: name, time zone and password. */
@Path("/")
public class AccountPage {
    /** The zones named after a place. The rest of the list is old aliases and fixed offsets. */
    private static final Pattern OFFERED_ZONE =
            Pattern.compile("UTC|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+");

    @CheckedTemplate(basePath = "account")
    static class Templates {
        /** {@code saved} names what was just committed, or is empty. */
        static native TemplateInstance account(
                Form form, String zone, List<String> zones, String saved, boolean confirmed, boolean hasPassword);
    }

    private final Caller caller;
    private final EditProfile editProfile;
    private final ChangePassword changePassword;
    private final Passwords passwords;

    AccountPage(Caller caller, EditProfile editProfile, ChangePassword changePassword, Passwords passwords) {
        this.caller = caller;
        this.editProfile = editProfile;
        this.changePassword = changePassword;
        this.passwords = passwords;
    }

    @GET
    @Path("account")
    public Response show(@RestQuery @DefaultValue("") String saved) {
        Viewer viewer = caller.signedIn();
        return caller.page(page(
                viewer,
                Form.of(viewer.name(), Address.shown(viewer.email()), null),
                viewer.zone().getId(),
                saved));
    }

    @POST
    @Path("account")
    public Response editProfile(@RestForm @Nullable String name, @RestForm @Nullable String zone) {
        Viewer viewer = caller.signedIn();
        try {
            editProfile.run(viewer, name, zone);
            return LocalPath.redirect("/account?saved=profile");
        } catch (Refusal refusal) {
            return refused(refusal, name, Fields.zone(zone).orElse(viewer.zone().getId()));
        }
    }

    /** Takes up the offer that a page makes when the device is in another zone. */
    @POST
    @Path("account/zone")
    public Response switchZone(@RestForm @Nullable String zone, @RestForm @Nullable String next) {
        Viewer viewer = caller.signedIn();
        editProfile.run(viewer, viewer.name(), zone);
        return LocalPath.redirect(LocalPath.orHome(next));
    }

    @POST
    @Path("account/password")
    @Cancellable(false)
    public Uni<Response> changePassword(@RestForm @Nullable String current, @RestForm @Nullable String password) {
        HttpServerRequest request = caller.request();
        Origin origin = caller.origin(null);
        return caller.find()
                .map(found -> found.orElseThrow(Refusal::signInFirst))
                .chain(viewer -> Uni.createFrom()
                        .deferred(() -> changePassword.inTurn(viewer, current, password, origin))
                        .invoke(session -> Cookies.signIn(request, session))
                        .map(session -> LocalPath.redirect("/account?saved=password"))
                        .onFailure(Refusal.class)
                        .recoverWithUni(refusal -> passwords.outOfTurn(() ->
                                refused(refusal, viewer.name(), viewer.zone().getId()))));
    }

    private Response refused(Refusal refusal, @Nullable String name, String zone) {
        Viewer viewer = caller.signedIn();
        return Form.of(name, Address.shown(viewer.email()), null)
                .refused(refusal, caller.frame(), form -> page(viewer, form, zone, ""));
    }

    private static TemplateInstance page(Viewer viewer, Form form, String zone, String saved) {
        Account account = Account.of(viewer);
        List<String> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.equals(zone) || OFFERED_ZONE.matcher(id).matches())
                .sorted()
                .toList();
        return Templates.account(form, zone, zones, saved, account.isConfirmed(), account.hasPassword());
    }
}
