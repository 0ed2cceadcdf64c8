package onbai.learning.video;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import onbai.core.media.HostedVideo;
import onbai.platform.web.Frame;
import onbai.platform.web.Language;
import onbai.platform.web.Refusal;
import org.jboss.resteasy.reactive.RestQuery;

/** A lesson holds only a link, so that a change of the list needs no publish. Its script asks these routes for more. */
@Path("/")
public class VideoResource {
    /** Other pages may frame only this site, so this one stands between them and the host. */
    private static final String FRAMES_THE_HOST =
            "default-src 'none'; style-src 'unsafe-inline'; frame-src https:; frame-ancestors 'self'";

    @CheckedTemplate(basePath = "video")
    static class Templates {
        static native TemplateInstance cover(String url, String host);

        static native TemplateInstance player(HostedVideo video);
    }

    private final VideoHosts hosts;

    VideoResource(VideoHosts hosts) {
        this.hosts = hosts;
    }

    @GET
    @Path("video/hosts")
    public Response hosts() {
        List<String> names = hosts.listed().stream()
                .flatMap(host -> Stream.concat(Stream.of(host), HostedVideo.otherNames(host).stream()))
                .toList();
        return Response.ok(names, MediaType.APPLICATION_JSON)
                .header("Cache-Control", "public, max-age=60")
                .build();
    }

    @GET
    @Path("video/cover")
    public Response cover(@RestQuery @DefaultValue("") String url, HttpServerRequest request) {
        return hosts.videoAt(url)
                .map(video -> frame(request).respond(200, Templates.cover(url, video.host())))
                .orElseGet(() -> Response.noContent().build());
    }

    @GET
    @Path("video/player")
    public Response player(@RestQuery @DefaultValue("") String url, HttpServerRequest request) {
        HostedVideo video = hosts.videoAt(url).orElseThrow(Refusal::notFound);
        request.response().putHeader("Content-Security-Policy", FRAMES_THE_HOST);
        return frame(request).respond(200, Templates.player(video));
    }

    private static Frame frame(HttpServerRequest request) {
        return Frame.shared(Language.of(request), "/");
    }
}
