package onbai.teaching.classes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.learning.enrolment.Memberships;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.LocalPath;
import onbai.teaching.classes.Invitations.Invitation;

/** How people come into a class and leave it. Opening a link spends nothing, since mail scanners open them too. */
@Path("/")
public class JoinResource {

    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance join(Invitation invitation, LiveCourse course, boolean used);
    }

    private final Caller caller;
    private final Catalog catalog;
    private final Invitations invitations;
    private final Memberships memberships;
    private final MailInvitation mailed;

    JoinResource(
            Caller caller, Catalog catalog, Invitations invitations, Memberships memberships, MailInvitation mailed) {
        this.caller = caller;
        this.catalog = catalog;
        this.invitations = invitations;
        this.memberships = memberships;
        this.mailed = mailed;
    }

    @GET
    @Path(MailInvitation.PATH + "{token}")
    public Response followMailedLink(String token) {
        return LocalPath.redirect(Invitations.PATH + mailed.open(token));
    }

    @GET
    @Path("join/{code}")
    public Response invitation(String code) {
        Invitation invitation =
                invitations.find(code, caller.viewer().map(Viewer::id).orElse(null));
        return invitation.state() == Invitations.State.OWN
                ? goIn(invitation)
                : caller.page(Templates.join(
                        invitation, invitations.course(invitation), invitation.state() == Invitations.State.USED));
    }

    @POST
    @Path("join/{code}")
    public Response accept(String code) {
        return goIn(invitations.accept(code, caller.signedIn()));
    }

    @POST
    @Path("enrolments/{course}/leave")
    public Response leave(String course) {
        LiveCourse live = catalog.course(course);
        memberships.leave(caller.signedIn().id(), live);
        return LocalPath.redirect(live.url());
    }

    @POST
    @Path("enrolments/{course}/rejoin")
    public Response rejoin(String course) {
        LiveCourse live = catalog.course(course);
        memberships.rejoin(caller.signedIn().id(), live);
        return LocalPath.redirect(live.url());
    }

    private Response goIn(Invitation invitation) {
        LiveCourse course = invitations.course(invitation);
        return LocalPath.redirect(invitation.isForStaff() ? Classroom.path(course, "") : course.url());
    }
}
