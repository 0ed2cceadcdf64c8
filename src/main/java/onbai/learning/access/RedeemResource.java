package onbai.learning.access;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Where a student enters an access code. */
@Path("/")
public class RedeemResource {

    @CheckedTemplate(basePath = "access")
    static class Templates {
        static native TemplateInstance redeem(LiveCourse course, String code, String error);
    }

    private final Catalog catalog;
    private final Caller caller;
    private final AccessCodes codes;

    RedeemResource(Catalog catalog, Caller caller, AccessCodes codes) {
        this.catalog = catalog;
        this.caller = caller;
        this.codes = codes;
    }

    @GET
    @Path("premium/{course}")
    public Response form(String course) {
        caller.signedIn();
        return caller.page(Templates.redeem(catalog.course(course), "", ""));
    }

    /** {@code lesson} is the slug of the one that the student was turned away from. */
    @POST
    @Path("premium/{course}")
    public Response redeem(
            String course, @RestQuery @DefaultValue("") String lesson, @RestForm @DefaultValue("") String code) {
        Viewer student = caller.signedIn();
        LiveCourse live = catalog.course(course);
        try {
            codes.redeem(student, live, code);
            return LocalPath.redirect(
                    live.findListed(lesson).map(LiveLesson::url).orElse(live.url()));
        } catch (Refusal refusal) {
            return caller.page(refusal.status(), Templates.redeem(live, code, refusal.reason(caller.language())));
        }
    }
}
