package onbai.learning.written;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import onbai.core.markdown.user.UserMarkdown;
import onbai.core.written.Writing;
import onbai.people.account.Caller;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;
import onbai.platform.web.Refusal;

/** Shows how a text that someone is typing will look. It stores nothing. */
@Path("/")
public class PreviewResource {
    private static final Limit PREVIEWS = new Limit("markdown", 300, Duration.ofMinutes(1));

    private final Caller caller;
    private final RateLimiter limiter;

    PreviewResource(Caller caller, RateLimiter limiter) {
        this.caller = caller;
        this.limiter = limiter;
    }

    @POST
    @Path("markdown")
    public Response preview(String text) {
        limiter.require(PREVIEWS, Long.toString(caller.signedIn().id()));
        if (text.length() > Writing.LONGEST) {
            throw Refusal.invalid("written.tooLong", Writing.LONGEST);
        }
        return Response.ok(UserMarkdown.html(text), Frame.HTML).build();
    }
}
