package onbai.authoring.publishing;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import onbai.catalog.store.CourseRow;
import onbai.platform.web.Bearer;

/** Lets the holder of a publish token try it before sending a whole course to {@link UploadRoute}. */
@Path("/")
public class PublishApi {
    public record Current(int revision, boolean withdrawn) {}

    private final PublishTokens tokens;
    private final Revisions revisions;

    PublishApi(PublishTokens tokens, Revisions revisions) {
        this.tokens = tokens;
        this.revisions = revisions;
    }

    @GET
    @Path("api/v1/courses/{course}/revisions/current")
    public Current current(String course, HttpServerRequest request) {
        tokens.admit(course, Bearer.token(request));
        CourseRow row = revisions.course(course);
        return new Current(row.number(), row.withdrawn());
    }
}
