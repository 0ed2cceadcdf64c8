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
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** One's own account: name, time zone and password. */
@Path("/")
public class AccountPage {
    /** The zones named after a place. The rest of the list is old aliases and fixed offsets. */
    private static final Pattern OFFERED_ZONE =
            Pattern.compile("UTC|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.+");

    @CheckedTemplate(basePath = "account")
    static class Templates {
        /** {@code section} is the one whose form was just sent, or empty. */
        static native TemplateInstance account(
                Form form, String zone, List<String> zones, String section, boolean confirmed, boolean hasPassword);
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
                Form.of(viewer.name(), viewer.email(), null),
                viewer.zone().getId(),
                saved));
    }

    @POST
    @Path("account")
    public Response editProfile(@RestForm @Nullable String name, @RestForm @Nullable String zone) {
        Viewer viewer = caller.signedIn();
        return save(
                viewer,
                "profile",
                Form.of(name, viewer.email(), null),
                Fields.zone(zone).orElse(viewer.zone().getId()),
                () -> editProfile.run(viewer, name, zone));
    }

    @POST
    @Path("account/password")
    public Uni<Response> changePassword(@RestForm @Nullable String current, @RestForm @Nullable String password) {
        HttpServerRequest request = caller.request();
        Origin origin = caller.origin(null);
        return caller.find()
                .map(found -> found.orElseThrow(Refusal::signInFirst))
                .chain(viewer -> passwords.inTurn(() -> save(
                        viewer,
                        "password",
                        Form.of(viewer.name(), viewer.email(), null),
                        viewer.zone().getId(),
                        () -> Cookies.signIn(request, changePassword.run(viewer, current, password, origin)))));
    }

    private Response save(Viewer viewer, String section, Form form, String zone, Runnable useCase) {
        try {
            useCase.run();
            return LocalPath.redirect("/account?saved=" + section);
        } catch (Refusal refusal) {
            return form.refused(refusal, caller.frame(), refused -> page(viewer, refused, zone, section));
        }
    }

    private static TemplateInstance page(Viewer viewer, Form form, String zone, String section) {
        Account account = Account.of(viewer);
        List<String> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(id -> id.equals(zone) || OFFERED_ZONE.matcher(id).matches())
                .sorted()
                .toList();
        return Templates.account(form, zone, zones, section, account.isConfirmed(), account.hasPassword());
    }
}
