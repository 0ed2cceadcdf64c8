package onbai.teaching.lms;

import io.quarkus.logging.Log;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import onbai.people.account.Caller;
import onbai.platform.lti.ToolUrls;
import onbai.platform.ratelimit.Limit;
import onbai.platform.ratelimit.RateLimiter;
import onbai.platform.web.Frame;
import onbai.platform.web.Refusal;

/**
 * The pages that an LMS shows in a frame, and the only ones of the site that any may. They need no cookie, and show
 * nothing of a session.
 */
@RequestScoped
class FramedPages {
    /** A whole school may share an address, and each launch is two requests. */
    private static final Limit BY_ADDRESS = new Limit("lti", 10_000, Duration.ofMinutes(10));

    /** For a page that offers nothing to press. */
    static final List<String> ANYWHERE = List.of("*");

    @CheckedTemplate(basePath = "lms")
    static class Templates {
        static native TemplateInstance refused(String reason);
    }

    private final Caller caller;
    private final RateLimiter limiter;

    FramedPages(Caller caller, RateLimiter limiter) {
        this.caller = caller;
        this.limiter = limiter;
    }

    /** {@code framers} are origins, to which its form may also go. */
    Response page(List<String> framers, TemplateInstance template) {
        return page(200, framers, template);
    }

    /** Shows a refusal plainly, where the site's own error page would be kept out of the frame. */
    Response orRefusal(Supplier<Response> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            return page(refusal.status(), ANYWHERE, Templates.refused(refusal.reason(caller.language())));
        }
    }

    /** As {@link #orRefusal}, for what claims to come from an LMS. The operator hears of a refusal too. */
    Response fromLms(String what, Supplier<Response> step) {
        return orRefusal(() -> {
            limiter.require(BY_ADDRESS, caller.address());
            try {
                return step.get();
            } catch (Refusal refusal) {
                Log.warnf("An LTI %s was refused: %s", what, refusal.getMessage());
                throw refusal;
            }
        });
    }

    ToolUrls tool() {
        return new ToolUrls(caller.siteUrl());
    }

    private Response page(int status, List<String> framers, TemplateInstance template) {
        String others = String.join(" ", framers);
        caller.request()
                .response()
                .putHeader(
                        "Content-Security-Policy",
                        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self' %s; frame-ancestors %<s"
                                .formatted(others));
        return Frame.shared(caller.language(), "/").respond(status, template);
    }
}
