package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Caller;
import onbai.people.account.ManageAccount;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Finding and adding accounts. */
@Path("/")
public class AccountsPage {

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance accounts(Directory.Found found, String name, String email, String problem);
    }

    private final Caller caller;
    private final Directory directory;
    private final ManageAccount manage;

    AccountsPage(Caller caller, Directory directory, ManageAccount manage) {
        this.caller = caller;
        this.directory = directory;
        this.manage = manage;
    }

    @GET
    @Path("admin")
    public Response home() {
        return LocalPath.redirect("/admin/accounts");
    }

    @GET
    @Path("admin/accounts")
    public Response find(@RestQuery @DefaultValue("") String q, @RestQuery boolean staff, @RestQuery int page) {
        caller.admin();
        return caller.page(Templates.accounts(directory.find(q, staff, page), "", "", ""));
    }

    @POST
    @Path("admin/accounts")
    public Response invite(@RestForm @DefaultValue("") String name, @RestForm @DefaultValue("") String email) {
        Viewer admin = caller.admin();
        try {
            return LocalPath.redirect(
                    "/admin/accounts/" + manage.invite(admin, email, name, caller.language()) + "?added=true");
        } catch (Refusal refusal) {
            String problem = refusal.status() == 409
                    ? caller.language().text("admin.alreadyThere")
                    : refusal.reason(caller.language());
            return caller.page(
                    refusal.status(), Templates.accounts(directory.find(email, false, 1), name, email, problem));
        }
    }
}
