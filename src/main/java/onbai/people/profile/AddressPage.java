package onbai.people.profile;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Account;
import onbai.people.account.Caller;
import onbai.people.account.ChangeAddress;
import onbai.people.account.Viewer;
import onbai.people.entrance.Form;
import onbai.platform.mail.Address;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** Correcting one's own address. */
@Path("/")
public class AddressPage {
    @CheckedTemplate(basePath = "account")
    static class Templates {
        static native TemplateInstance address(Form form, boolean confirmed, boolean hasPassword);
    }

    private final Caller caller;
    private final ChangeAddress changeAddress;

    AddressPage(Caller caller, ChangeAddress changeAddress) {
        this.caller = caller;
        this.changeAddress = changeAddress;
    }

    @GET
    @Path("account/address")
    public Response show() {
        Viewer owner = caller.signedIn();
        Account account = Account.of(owner);
        return caller.page(Templates.address(
                Form.of(null, Address.shown(owner.email()), null), account.isConfirmed(), account.hasPassword()));
    }

    @POST
    @Path("account/address")
    public Response correct(@RestForm @Nullable String email, @RestForm @Nullable String current) {
        Viewer owner = caller.signedIn();
        try {
            changeAddress.byOwner(owner, email, current, caller.language());
            return LocalPath.redirect("/account?saved=address");
        } catch (Refusal refusal) {
            return Form.of(null, email, null)
                    .refused(
                            refusal,
                            caller.frame(),
                            form -> Templates.address(
                                    form, false, Account.of(owner).hasPassword()));
        }
    }
}
