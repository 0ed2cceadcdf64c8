package onbai.publishing;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import onbai.platform.web.Refusal;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Tells an author's open page when to reload, and what is wrong. A live site does not have it. */
@Path("/")
public class PreviewResource {
    private final Preview preview;
    private final boolean enabled;

    PreviewResource(Preview preview, @ConfigProperty(name = "onbai.preview") boolean enabled) {
        this.preview = preview;
        this.enabled = enabled;
    }

    @GET
    @Path("preview")
    public Preview.Status status() {
        if (!enabled) {
            throw Refusal.notFound();
        }
        return preview.status();
    }
}
