package onbai.operating.privacy;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Account;
import onbai.people.account.Caller;
import onbai.people.account.DeleteOwnAccount;
import onbai.people.account.Viewer;
import onbai.platform.web.Download;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;

/** Downloading one's data, and deleting one's account. */
@Path("/")
public class PrivacyPage {

    @CheckedTemplate(basePath = "privacy")
    static class Templates {
        static native TemplateInstance data(boolean takesPassword, boolean hasAddress, String problem);

        static native TemplateInstance deleted();
    }

    private final Caller caller;
    private final DownloadData download;
    private final DeleteOwnAccount deleteAccount;

    PrivacyPage(Caller caller, DownloadData download, DeleteOwnAccount deleteAccount) {
        this.caller = caller;
        this.download = download;
        this.deleteAccount = deleteAccount;
    }

    @GET
    @Path("account/data")
    public Response show() {
        return caller.page(page(caller.signedIn(), ""));
    }

    @GET
    @Path("account/data.json")
    public Response download() {
        return Download.of("onbai-data.json", MediaType.APPLICATION_JSON, download.run(caller.signedIn()));
    }

    @POST
    @Path("account/delete")
    public Response delete(@RestForm @DefaultValue("") String proof) {
        Viewer person = caller.signedIn();
        try {
            deleteAccount.run(person, proof);
            return LocalPath.redirect("/account/deleted");
        } catch (Refusal refusal) {
            return caller.page(refusal.status(), page(person, refusal.reason(caller.language())));
        }
    }

    @GET
    @Path("account/deleted")
    public Response deleted() {
        return caller.page(Templates.deleted());
    }

    private static TemplateInstance page(Viewer person, String problem) {
        return Templates.data(Account.of(person).hasPassword(), person.hasAddress(), problem);
    }
}
