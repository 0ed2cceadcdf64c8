package onbai.operating.admin;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.learning.video.VideoHosts;
import onbai.people.account.Caller;
import onbai.platform.web.LocalPath;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Choosing the sites whose videos play inside lessons. */
@Path("/")
public class VideoHostsPage {
    @CheckedTemplate(basePath = "admin")
    static class Templates {
        static native TemplateInstance video(String hosts, boolean saved);
    }

    private final Caller caller;
    private final VideoHosts videoHosts;

    VideoHostsPage(Caller caller, VideoHosts videoHosts) {
        this.caller = caller;
        this.videoHosts = videoHosts;
    }

    @GET
    @Path("admin/video")
    public Response show(@RestQuery boolean saved) {
        caller.admin();
        return caller.page(Templates.video(String.join(", ", videoHosts.listed()), saved));
    }

    @POST
    @Path("admin/video")
    public Response save(@RestForm @DefaultValue("") String hosts) {
        videoHosts.set(caller.admin(), hosts);
        return LocalPath.redirect("/admin/video?saved=true");
    }
}
