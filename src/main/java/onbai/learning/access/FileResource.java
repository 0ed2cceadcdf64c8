package onbai.learning.access;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.store.StoredFiles;
import onbai.core.media.Recording;
import onbai.people.account.Caller;
import onbai.platform.web.Prepared;
import onbai.platform.web.Refusal;
import onbai.platform.web.files.FileReply;

/** The images, recordings and downloads of a course, for those who may read a lesson that refers to them. */
@Path("/")
public class FileResource {
    /** An SVG that is opened by itself is a document, and must not run its scripts as this site. */
    private static final String INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    private final Catalog catalog;
    private final ReadFile readFile;
    private final Caller caller;
    private final StoredFiles files;

    FileResource(Catalog catalog, ReadFile readFile, Caller caller, StoredFiles files) {
        this.catalog = catalog;
        this.readFile = readFile;
        this.caller = caller;
        this.files = files;
    }

    @GET
    @Path("files/{course}/{sha256}/{name}")
    public Response file(String course, String sha256, String name, HttpServerRequest request) {
        LiveCourse live = catalog.course(course);
        boolean isPublic = readFile.isPublic(live, sha256);
        if (!isPublic && !readFile.allows(caller.viewer(), live, sha256)) {
            throw Refusal.notFound();
        }
        return reply(request, files, sha256, name)
                .header("Cache-Control", isPublic ? Prepared.FOREVER : Prepared.REVALIDATE)
                .build();
    }

    /** For a caller who has checked who is asking. */
    public static Response.ResponseBuilder reply(
            HttpServerRequest request, StoredFiles files, String sha256, String name) {
        // Whatever the content, a browser can only try to play what has one of these types.
        String type = Recording.of(name)
                .map(Recording::mediaType)
                .orElseGet(() -> Recording.isCaptions(name) ? "text/vtt" : files.mediaType(sha256));
        return inert(request, FileReply.inPieces(request, files.copies(), sha256, files.size(sha256), type), type);
    }

    public static Response.ResponseBuilder inert(
            HttpServerRequest request, Response.ResponseBuilder reply, String type) {
        request.response().putHeader("Content-Security-Policy", INERT);
        return reply.header("Content-Disposition", type.startsWith("image/") ? "inline" : "attachment");
    }
}
