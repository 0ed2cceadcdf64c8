package onbai.authoring.publishing;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.StoredFiles;
import onbai.platform.web.Bearer;
import onbai.platform.web.Refusal;
import onbai.platform.web.files.FileReply;

/** What a publish token may read. A whole course is sent to {@link PublishRoute}. */
@Path("/")
public class PublishApi {
    public record Current(int revision, boolean withdrawn) {}

    private final PublishTokens tokens;
    private final Revisions revisions;
    private final Sources sources;
    private final StoredFiles files;

    PublishApi(PublishTokens tokens, Revisions revisions, Sources sources, StoredFiles files) {
        this.tokens = tokens;
        this.revisions = revisions;
        this.sources = sources;
        this.files = files;
    }

    /** Lets a sender try its token first. */
    @GET
    @Path("api/v1/courses/{course}/revisions/current")
    public Current current(String course, HttpServerRequest request) {
        CourseRow row = admit(course, request);
        return new Current(row.number(), row.withdrawn());
    }

    @GET
    @Path("api/v1/courses/{course}/source")
    public Pull.Offer offer(String course, HttpServerRequest request) {
        Source source = sources.require(admit(course, request));
        return new Pull.Offer(source, sources.edits(source));
    }

    @GET
    @Path("api/v1/courses/{course}/source/{sha256}")
    public Response file(String course, String sha256, HttpServerRequest request) {
        if (!sources.hasHeld(admit(course, request), sha256)) {
            throw Refusal.notFound();
        }
        return FileReply.of(request, files.copies(), sha256, "application/octet-stream")
                .build();
    }

    private CourseRow admit(String course, HttpServerRequest request) {
        tokens.admit(course, Bearer.token(request));
        return revisions.course(course);
    }
}
