package onbai.learning.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import onbai.catalog.Catalog;
import onbai.catalog.LiveCourse;
import onbai.catalog.LiveLesson;
import onbai.catalog.store.StoredFiles;
import onbai.catalog.store.StoredFiles.StoredFile;
import onbai.people.account.Caller;
import onbai.platform.web.Prepared;
import onbai.platform.web.Refusal;

/** The images and downloads of a course, for those who may read a lesson that refers to them. */
@Path("/")
public class FileResource {
    private static final long KEPT_BYTES = 24L << 20;

    /** An SVG that is opened by itself is a document, and must not run its scripts as this site. */
    private static final String INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    private final Catalog catalog;
    private final Gate gate;
    private final Caller caller;
    private final LoadingCache<String, StoredFile> files;

    FileResource(Catalog catalog, Gate gate, Caller caller, StoredFiles stored) {
        this.catalog = catalog;
        this.gate = gate;
        this.caller = caller;
        this.files = Caffeine.newBuilder()
                .maximumWeight(KEPT_BYTES)
                .<String, StoredFile>weigher((sha256, file) -> file.content().length)
                .build(stored::get);
    }

    @GET
    @Path("files/{course}/{sha256}/{name}")
    public Response file(String course, String sha256, HttpServerResponse response) {
        LiveCourse live = catalog.course(course);
        List<LiveLesson> lessons = live.lessonsShowing(sha256);
        boolean isPublic = live.content().description().files().contains(sha256)
                || lessons.stream().anyMatch(Gate::isPublic);
        if (!isPublic && lessons.stream().noneMatch(gate.pass(caller.viewer(), live)::allows)) {
            throw Refusal.notFound();
        }
        StoredFile file = files.get(sha256);
        response.putHeader("Content-Security-Policy", INERT);
        return Response.ok(file.content(), file.mediaType())
                .header("Cache-Control", isPublic ? Prepared.FOREVER : Prepared.REVALIDATE)
                .header("Content-Disposition", file.mediaType().startsWith("image/") ? "inline" : "attachment")
                .build();
    }
}
