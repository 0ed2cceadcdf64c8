package onbai.authoring.publishing;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import onbai.authoring.source.Pull;
import onbai.authoring.source.Source;
import onbai.authoring.source.Sources;
import onbai.catalog.Staff;
import onbai.catalog.store.CourseRow;
import onbai.catalog.store.CourseStore;
import onbai.catalog.store.StoredFiles;
import onbai.people.account.Caller;
import onbai.people.account.Viewer;
import onbai.platform.web.Bearer;
import onbai.platform.web.Download;
import onbai.platform.web.Refusal;
import onbai.platform.web.files.FileReply;

/** A course's source, for its authors and for their tokens. */
@Path("/")
public class SourceResource {
    private final Caller caller;
    private final Staff staff;
    private final Revisions revisions;
    private final CourseStore courses;
    private final PublishTokens tokens;
    private final Sources sources;
    private final StoredFiles files;

    SourceResource(
            Caller caller,
            Staff staff,
            Revisions revisions,
            CourseStore courses,
            PublishTokens tokens,
            Sources sources,
            StoredFiles files) {
        this.caller = caller;
        this.staff = staff;
        this.revisions = revisions;
        this.courses = courses;
        this.tokens = tokens;
        this.sources = sources;
        this.files = files;
    }

    @GET
    @Path("author/{course}/revisions/{number}/source.zip")
    public Response download(String course, int number) {
        Viewer viewer = caller.signedIn();
        CourseRow row = revisions.course(course);
        staff.require(viewer, row.id(), Staff.Role.AUTHOR);
        Source source = courses.revision(row, number)
                .flatMap(revision -> sources.of(revision.id()))
                .orElseThrow(() -> new Refusal(404, "editor.noSource", Integer.toString(number)));
        return Download.of(course + ".zip", "application/zip", out -> zip(source, out));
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

    private void zip(Source source, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        for (Map.Entry<String, String> file : source.files().entrySet()) {
            zip.putNextEntry(new ZipEntry(source.folder() + "/" + file.getKey()));
            sources.content(file.getValue()).copyTo(zip);
        }
        zip.finish();
    }
}
