package onbai.teaching.classes;

import com.google.common.primitives.Ints;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import onbai.catalog.LiveCourse;
import onbai.core.course.Access;
import onbai.learning.access.AccessCode;
import onbai.learning.access.AccessCodes;
import onbai.learning.access.Grants;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** An instructor's page of access codes and grants. */
@Path("/")
public class AccessResource {

    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance access(
                Classroom room,
                boolean anyPremium,
                List<AccessCode> codes,
                List<Grants.Holder> holders,
                String search,
                String error);
    }

    private final Teaching teaching;
    private final Caller caller;
    private final AccessCodes codes;
    private final Grants grants;

    AccessResource(Teaching teaching, Caller caller, AccessCodes codes, Grants grants) {
        this.teaching = teaching;
        this.caller = caller;
        this.codes = codes;
        this.grants = grants;
    }

    @GET
    @Path("teach/{course}/access")
    public Response page(String course, @RestQuery @DefaultValue("") String q) {
        return caller.page(template(teaching.asInstructor(course), q, ""));
    }

    @POST
    @Path("teach/{course}/access/codes")
    public Response createCode(String course, @RestForm @DefaultValue("") String uses) {
        return change(course, live -> codes.create(live, Objects.requireNonNullElse(Ints.tryParse(uses.strip()), 0)));
    }

    @POST
    @Path("teach/{course}/access/codes/{code}/delete")
    public Response deleteCode(String course, String code) {
        return change(course, live -> codes.delete(live, code));
    }

    @POST
    @Path("teach/{course}/access/grants")
    public Response grant(String course, @RestForm @DefaultValue("") String email) {
        return change(course, live -> grants.grantToStudent(email, live));
    }

    @POST
    @Path("teach/{course}/access/grants/{account}/delete")
    public Response withdraw(String course, long account) {
        return change(course, live -> grants.withdraw(account, live));
    }

    private Response change(String course, Consumer<LiveCourse> change) {
        Classroom room = teaching.asInstructor(course);
        try {
            change.accept(room.course());
            return LocalPath.redirect(room.path("/access"));
        } catch (Refusal refusal) {
            return caller.page(refusal.status(), template(room, "", refusal.reason(caller.language())));
        }
    }

    private TemplateInstance template(Classroom room, String search, String error) {
        LiveCourse course = room.course();
        boolean anyPremium =
                course.lessons().stream().anyMatch(lesson -> lesson.content().access() == Access.PREMIUM);
        return Templates.access(room, anyPremium, codes.of(course), grants.holders(course, search), search, error);
    }
}
