package onbai.teaching.classes;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import onbai.people.account.Caller;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.LocalPath;

/** Sending a class list its invitations, and following one. */
@Path("/")
public class MailInvitationResource {
    private static final Limit BY_INSTRUCTOR = new Limit("mail-roster", 20, Duration.ofHours(1));

    @CheckedTemplate(basePath = "classes")
    static class Templates {
        static native TemplateInstance mailed(Classroom room, int count);
    }

    private final Caller caller;
    private final Teaching teaching;
    private final RateLimiter limiter;
    private final MailInvitation invitations;

    MailInvitationResource(Caller caller, Teaching teaching, RateLimiter limiter, MailInvitation invitations) {
        this.caller = caller;
        this.teaching = teaching;
        this.limiter = limiter;
        this.invitations = invitations;
    }

    @POST
    @Path("teach/{course}/roster/mail")
    public Response send(String course) {
        Classroom room = teaching.enter(course);
        limiter.check(BY_INSTRUCTOR, Long.toString(room.instructor().id()))
                .await()
                .indefinitely();
        return caller.page(Templates.mailed(room, invitations.queue(room.course(), caller.language())));
    }

    @GET
    @Path(MailInvitation.PATH + "{token}")
    public Response follow(String token) {
        return LocalPath.redirect(JoinResource.PATH + invitations.open(token));
    }
}
