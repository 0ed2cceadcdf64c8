package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import onbai.catalog.Staff;
import onbai.catalog.Starters;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.people.account.Caller;
import onbai.people.account.ChangeAddress;
import onbai.people.account.Fields;
import onbai.people.account.ManageAccount;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Finding and adding accounts, and each one's page: its roles, its address, a reset link, locking and deleting. */
@Path("/")
public class AccountsPages {
    private static final String ACCOUNT = "admin/accounts/{id}";

    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance accounts(Directory.Found found, String name, String email, String problem);

        static native TemplateInstance person(
                Directory.Person person,
                List<Directory.CourseRole> roles,
                List<CourseRow> courses,
                boolean starts,
                Reply reply);
    }

    /** What the page of an account says of the form that was just sent. Each text may be empty. */
    public record Reply(String done, String link, String problem, String refusedAddress, String addressProblem) {
        static Reply done(String what) {
            return new Reply(what, "", "", "", "");
        }

        static Reply link(String url) {
            return new Reply("", url, "", "", "");
        }

        static Reply refused(String reason) {
            return new Reply("", "", reason, "", "");
        }

        static Reply addressRefused(String typed, String reason) {
            return new Reply("", "", "", typed, reason);
        }
    }

    private final Caller caller;
    private final Directory directory;
    private final ManageAccount manage;
    private final ChangeAddress changeAddress;
    private final CourseStore courses;
    private final Staff staff;
    private final Starters starters;

    AccountsPages(
            Caller caller,
            Directory directory,
            ManageAccount manage,
            ChangeAddress changeAddress,
            CourseStore courses,
            Staff staff,
            Starters starters) {
        this.starters = starters;
        this.caller = caller;
        this.directory = directory;
        this.manage = manage;
        this.changeAddress = changeAddress;
        this.courses = courses;
        this.staff = staff;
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
                    "/admin/accounts/" + manage.invite(admin, email, name, caller.language()) + "?saved=added");
        } catch (Refusal refusal) {
            String problem = refusal.status() == 409
                    ? caller.language().text("admin.alreadyThere")
                    : refusal.reason(caller.language());
            return caller.page(
                    refusal.status(), Templates.accounts(directory.find(email, false, 1), name, email, problem));
        }
    }

    @GET
    @Path(ACCOUNT)
    public Response show(long id, @RestQuery @DefaultValue("") String saved) {
        caller.admin();
        return caller.page(page(id, Reply.done(saved)));
    }

    @POST
    @Path(ACCOUNT + "/reset-link")
    public Response resetLink(long id) {
        return caller.page(page(id, Reply.link(caller.siteUrl() + manage.resetLink(caller.admin(), id))));
    }

    @POST
    @Path(ACCOUNT + "/address")
    public Response changeAddress(long id, @RestForm @DefaultValue("") String address) {
        Viewer admin = caller.admin();
        try {
            changeAddress.byAdmin(admin, id, address, caller.language());
            return LocalPath.redirect("/admin/accounts/" + id + "?saved=address");
        } catch (Refusal refusal) {
            return caller.page(
                    refusal.status(), page(id, Reply.addressRefused(address, refusal.reason(caller.language()))));
        }
    }

    @POST
    @Path(ACCOUNT + "/lock")
    public Response lock(long id, @RestForm boolean locked) {
        return change(id, actor -> manage.setLocked(actor, id, locked));
    }

    @POST
    @Path(ACCOUNT + "/admin")
    public Response setAdmin(long id, @RestForm boolean admin) {
        return change(id, actor -> manage.setAdmin(actor, id, admin));
    }

    @POST
    @Path(ACCOUNT + "/starter")
    public Response allowStarting(long id, @RestForm boolean allowed) {
        return change(id, actor -> {
            if (allowed) {
                manage.requireConfirmed(id);
            }
            starters.setAllowed(actor, id, allowed);
        });
    }

    @POST
    @Path(ACCOUNT + "/roles")
    public Response appoint(
            long id, @RestForm @DefaultValue("") String course, @RestForm @DefaultValue("") String role) {
        return change(id, actor -> {
            manage.requireConfirmed(id);
            CourseRow row = courses.find(course).orElseThrow(Refusal::notFound);
            staff.appoint(actor, id, row.id(), role(role));
        });
    }

    @POST
    @Path(ACCOUNT + "/roles/{courseId}/{role}/delete")
    public Response dismiss(long id, long courseId, String role) {
        return change(id, actor -> staff.dismiss(actor, id, courseId, role(role)));
    }

    @POST
    @Path(ACCOUNT + "/delete")
    public Response delete(long id, @RestForm @DefaultValue("") String email) {
        return change(id, "/admin/accounts", actor -> {
            Directory.Person person = directory.person(id);
            if (person.hasAddress() && !person.email().equalsIgnoreCase(email.strip())) {
                throw Refusal.invalid("privacy.otherAddress");
            } else if (!person.hasAddress() && !person.name().equalsIgnoreCase(Fields.name(email))) {
                throw Refusal.invalid("privacy.otherName");
            }
            manage.delete(actor, id);
        });
    }

    private Response change(long id, Consumer<Viewer> useCase) {
        return change(id, "/admin/accounts/" + id, useCase);
    }

    private Response change(long id, String next, Consumer<Viewer> useCase) {
        Viewer admin = caller.admin();
        try {
            useCase.accept(admin);
            return LocalPath.redirect(next);
        } catch (Refusal refusal) {
            return caller.page(refusal.status(), page(id, Reply.refused(refusal.reason(caller.language()))));
        }
    }

    private TemplateInstance page(long id, Reply reply) {
        return Templates.person(
                directory.person(id),
                directory.roles(id),
                courses.writtenBy(caller.admin()),
                starters.isAllowed(id),
                reply);
    }

    private static Staff.Role role(String label) {
        return Stream.of(Staff.Role.values())
                .filter(role -> role.label().equals(label))
                .findFirst()
                .orElseThrow(Refusal::notFound);
    }
}
