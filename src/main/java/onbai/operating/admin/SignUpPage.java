package onbai.operating.admin;

import com.google.common.base.Enums;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.people.entrance.SignUpRules;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Choosing who may make an account. */
@Path("/")
public class SignUpPage {

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance signUp(String mode, String domains, boolean saved, String problem);
    }

    private final Caller caller;
    private final SignUpRules rules;

    SignUpPage(Caller caller, SignUpRules rules) {
        this.caller = caller;
        this.rules = rules;
    }

    @GET
    @Path("admin/sign-up")
    public Response show(@RestQuery boolean saved) {
        caller.admin();
        SignUpRules.Rule rule = rules.current();
        return caller.page(Templates.signUp(rule.mode().name(), rule.domainList(), saved, ""));
    }

    @POST
    @Path("admin/sign-up")
    public Response save(@RestForm @DefaultValue("") String mode, @RestForm @DefaultValue("") String domains) {
        Viewer admin = caller.admin();
        try {
            rules.set(
                    admin,
                    Enums.getIfPresent(SignUpRules.Mode.class, mode)
                            .toJavaUtil()
                            .orElseThrow(() -> Refusal.invalid("web.malformed")),
                    domains);
            return LocalPath.redirect("/admin/sign-up?saved=true");
        } catch (Refusal refusal) {
            return caller.page(
                    refusal.status(), Templates.signUp(mode, domains, false, refusal.reason(caller.language())));
        }
    }
}
